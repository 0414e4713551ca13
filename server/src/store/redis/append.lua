-- Checks come first and writes last: Redis does not roll a failed script back.
local log, due, live, queue = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local room, at, previous = ARGV[1], tonumber(ARGV[2]), ARGV[3]
local publish, channel, announcement = ARGV[4], ARGV[5], ARGV[6]
local life, wake_at, live_at, queued_at = ARGV[7], ARGV[8], ARGV[9], ARGV[10]
local first_record = 11

local tail = redis.call('LRANGE', log, math.max(at - 1, 0), at + #ARGV - first_record)
if at > 0 and table.remove(tail, 1) ~= previous then
  return 0
end
if #tail > 0 then
  for i = first_record, #ARGV do
    if tail[i - first_record + 1] ~= ARGV[i] then
      return 0
    end
  end
  return 1
end

for i = first_record, #ARGV do
  redis.call('RPUSH', log, ARGV[i])
end

-- An index lives as long as the last room in it.
local function place(key, score)
  if score == '' then
    redis.call('ZREM', key, room)
  else
    redis.call('ZADD', key, score, room)
    if redis.call('PTTL', key) < tonumber(life) then
      redis.call('PEXPIRE', key, life)
    end
  end
end

if life ~= '' then
  redis.call('PEXPIRE', log, life)
  place(due, wake_at)
  place(live, live_at)
  if queue then
    place(queue, queued_at)
  end
end
redis.call(publish, channel, announcement)
return 1
