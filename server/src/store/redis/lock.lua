local lock, holder, life = KEYS[1], ARGV[1], ARGV[2]

local held_by = redis.call('GET', lock)
if held_by and held_by ~= holder then
  return 0
end
if life == '0' then
  redis.call('DEL', lock)
else
  redis.call('SET', lock, holder, 'PX', life)
end
return 1
