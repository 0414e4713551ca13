local uptime, outages = KEYS[1], KEYS[2]
local now, missed_from, missed_to = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local new_epoch, outage_after = ARGV[4], tonumber(ARGV[5])
local outages_kept, life = tonumber(ARGV[6]), tonumber(ARGV[7])

local function text(number)
  return string.format('%.0f', number)
end

-- Outages are kept as pairs of moments, oldest first.
local function note_outage(from, to)
  local known = redis.call('LRANGE', outages, 0, -1)
  local shortest, least = nil, math.huge
  for i = 1, #known, 2 do
    local known_from, known_to = tonumber(known[i]), tonumber(known[i + 1])
    if known_from <= from and known_to >= to then
      return
    end
    local length = known_to > now - life and known_to - known_from or 0
    if i < outages_kept and length < least then
      shortest, least = i, length
    end
  end
  redis.call('RPUSH', outages, text(from), text(to))
  if #known >= 2 * outages_kept then
    redis.call('LSET', outages, shortest - 1, '')
    redis.call('LSET', outages, shortest, '')
    redis.call('LREM', outages, 0, '')
  end
  redis.call('PEXPIRE', outages, text(life))
end

local stored = redis.call('HMGET', uptime, 'epoch', 'up_at')
local epoch = stored[1] or new_epoch
local up_at = tonumber(stored[2])
if missed_from then
  note_outage(missed_from, missed_to)
end
if up_at and now > up_at + outage_after then
  note_outage(up_at, now)
end
up_at = text(math.max(now, up_at or 0))
redis.call('HSET', uptime, 'epoch', epoch, 'up_at', up_at)
redis.call('PEXPIRE', uptime, text(life))
return { epoch, up_at, redis.call('LRANGE', outages, 0, -1) }
