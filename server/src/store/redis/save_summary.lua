local log, summary = KEYS[1], KEYS[2]
local length, last_record, text = tonumber(ARGV[1]), ARGV[2], ARGV[3]

-- A node may hold records that Redis has lost. Their summary would be wrong once the log regrows.
if redis.call('LLEN', log) ~= length or redis.call('LINDEX', log, -1) ~= last_record then
  return
end
redis.call('HSET', summary, 'length', length, 'text', text)
local life = redis.call('PTTL', log)
if life >= 0 then
  redis.call('PEXPIRE', summary, life)
end
