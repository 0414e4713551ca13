local uptime, new_epoch, life = KEYS[1], ARGV[1], ARGV[2]

redis.call('HSETNX', uptime, 'epoch', new_epoch)
redis.call('PEXPIRE', uptime, life)
return redis.call('HGET', uptime, 'epoch')
