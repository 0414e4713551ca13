local log, due = KEYS[1], KEYS[2]
local room, length, wake_at, life = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]

if length and redis.call('LLEN', log) ~= length then
  return
end
redis.call('ZADD', due, 'XX', wake_at, room)
-- After a long outage, the room would otherwise expire before its deadline.
for _, key in ipairs(KEYS) do
  if redis.call('PTTL', key) < tonumber(life) then
    redis.call('PEXPIRE', key, life)
  end
end
