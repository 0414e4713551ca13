local site, from, to = KEYS[1], ARGV[1], ARGV[2]

local current = redis.call('GET', site)
if current and current ~= from then
  return current
end
redis.call('SET', site, to)
return to
