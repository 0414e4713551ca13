local log, summary = KEYS[1], KEYS[2]

local stored = redis.call('HMGET', summary, 'length', 'text')
return tonumber(stored[1]) == redis.call('LLEN', log) and stored[2]
