-- All that append.lua needs of Redis, on keys that nobody reads. Nodes skip an empty message.
local log, index, publish, channel = KEYS[1], KEYS[2], ARGV[1], ARGV[2]

redis.call('RPUSH', log, '')
redis.call('LRANGE', log, 0, 0)
redis.call('PTTL', log)
redis.call('PEXPIRE', log, 0)
redis.call('ZADD', index, 0, '')
redis.call('ZREM', index, '')
redis.call(publish, channel, '')
