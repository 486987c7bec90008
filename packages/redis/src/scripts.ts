import { NEWCOMERS_SHARE } from '@dogear/core';

// Every script takes the same KEYS: the snapshot, the ledger's eviction order, the ledger's expiries.
// record.ts describes the snapshot's value.

/** Reads the header into locals, or ends the script if the snapshot is not the caller's. */
const OPEN = `
local key = KEYS[1]
local header = redis.call('GETRANGE', key, 0, 359)
if string.byte(header) ~= 1 then return false end
local complete, width, count, cost, marked, deadline, ttl, binding, info, marks =
  struct.unpack('>xBHI4dI4ddBc0Bc0', header)
if binding ~= ARGV[1] then return false end
marks = marks - 1
local list = marks + math.ceil(count / 8)
`;

/**
 * The budget's ledger: two sorted sets whose members are "<cost>:<key>". One is scored by expiry.
 * The other is scored by order of eviction: the time of creation or, far above all those, the time
 * of the last visit. It also holds the total costs, negated, so that they cannot be lost apart.
 * All times are Redis's own, so the clocks of app servers do not matter.
 */
const LEDGER = `
local order, expiries = KEYS[2], KEYS[3]
local time = redis.call('TIME')
local micros = time[1] * 1e6 + time[2]
local now = math.floor(micros / 1000)
local REVISITED = 4e15

local function charge(cost, score)
  redis.call('ZINCRBY', order, -cost, 'used')
  if score < REVISITED then redis.call('ZINCRBY', order, -cost, 'unvisited') end
end

local function enter(cost, score, expiresAt, deadline)
  local member = cost .. ':' .. KEYS[1]
  local old = tonumber(redis.call('ZSCORE', order, member))
  redis.call('ZADD', order, score, member)
  if not old then charge(cost, score) elseif old < REVISITED then redis.call('ZINCRBY', order, cost, 'unvisited') end
  if redis.call('ZADD', expiries, expiresAt, member) == 1 or not old then
    for _, set in ipairs({order, expiries}) do
      if redis.call('PTTL', set) < deadline - now then redis.call('PEXPIREAT', set, deadline) end
    end
  end
end
`;

const EVICT = `
local function forget(member)
  local cost, name = string.match(member, '^(%d+):(.*)$')
  local score = tonumber(redis.call('ZSCORE', order, member))
  if score then charge(-cost, score) end
  redis.call('ZREM', order, member)
  redis.call('ZREM', expiries, member)
  return name, score
end

local function total(name) return -(redis.call('ZSCORE', order, name) or 0) end
local function first(set, from, to) return redis.call('ZRANGEBYSCORE', set, from, to, 'LIMIT', 0, 1)[1] end

local function makeRoom(cost, budget)
  local evicted, tidied = 0, 0
  while true do
    local isFull = total('used') + cost > budget
    local victim = (isFull or tidied < 16) and first(expiries, '-inf', now)
    if victim then
      tidied = tidied + 1
    elseif isFull then
      local isCrowded = total('unvisited') + cost > budget * ${NEWCOMERS_SHARE}
      victim = not isCrowded and first(order, REVISITED, '+inf') or first(order, 1, '+inf')
    end
    if not victim then return evicted end
    evicted = evicted + redis.call('DEL', (forget(victim)))
  end
end
`;

// SET is the first write, because Redis stops checking maxmemory once a script has written.
// ARGV: record, cost, budget, ttlMs, maxAgeMs
const create = `${LEDGER}${EVICT}
local cost, ttl, deadline = tonumber(ARGV[2]), tonumber(ARGV[4]), now + ARGV[5]
local life = math.min(ttl, deadline - now)
if not redis.call('SET', KEYS[1], ARGV[1], 'PX', life, 'NX') then return 0 end
redis.call('SETRANGE', KEYS[1], 20, struct.pack('>dd', deadline, ttl))
local evicted = makeRoom(cost, tonumber(ARGV[3]))
enter(cost, micros, now + life, deadline)
return evicted
`;

// ARGV: binding, record, cost, budget, where the record's marks start, the info seen
const append = `${OPEN}${LEDGER}${EVICT}
local life = redis.call('PTTL', key)
if info ~= ARGV[6] or life <= 0 then return 0 end
local oldMarks = redis.call('GETRANGE', key, marks, list - 1)
redis.call('SET', key, ARGV[2], 'PX', life)
redis.call('SETRANGE', key, 16, string.sub(header, 17, 36))
if count > 0 then redis.call('SETRANGE', key, ARGV[5], oldMarks) end
local _, score = forget(cost .. ':' .. key)
local evicted = makeRoom(tonumber(ARGV[3]), tonumber(ARGV[4]))
enter(tonumber(ARGV[3]), score or micros, now + life, deadline)
return evicted
`;

// ARGV: binding, 1 to set or 0 to clear, positions…
const mark = `${OPEN}
for index = 3, #ARGV do
  local position = tonumber(ARGV[index])
  if position < count then marked = marked + ARGV[2] - redis.call('SETBIT', key, marks * 8 + position, ARGV[2]) end
end
redis.call('SETRANGE', key, 16, struct.pack('>I4', marked))
return 1
`;

// ARGV: binding
const remove = `${OPEN}${LEDGER}${EVICT}
forget(cost .. ':' .. key)
return redis.call('DEL', key)
`;

// Replies with one string, which readSlice describes.
// ARGV: binding, 1 if padded, then the start and end of each stretch: the marks', then the ids'
const read = `${OPEN}${LEDGER}
local life = math.min(ttl, deadline - now)
if life <= 0 then return false end
redis.call('PEXPIRE', key, life)
enter(cost, REVISITED + micros, now + life, deadline)

local function place(index, padding)
  local at = tonumber(ARGV[index])
  return math.min(count, (at < 0 and math.max(0, count + at) or at) + padding)
end
local function bytes(from, to)
  return from < to and redis.call('GETRANGE', key, from, to - 1) or ''
end

local from, to = math.floor(place(3, 0) / 8), math.ceil(place(4, ARGV[2] * marked) / 8)
local before = marked > 0 and from > 0 and redis.call('BITCOUNT', key, marks, marks + from - 1) or 0
local bits = bytes(marks + from, marks + to)
local reply = {struct.pack('>BHI4I4I4Bc0I4', complete, width, count, marked, before, #info, info, #bits), bits}
for index = 5, #ARGV, 2 do
  local first, last = place(index, 0), place(index + 1, 0)
  local offsets, from, to = '', first * width, last * width
  if width == 0 then
    offsets = bytes(list + first * 4, list + last * 4 + 4)
    from, to = struct.unpack('>I4', offsets), struct.unpack('>I4', offsets, #offsets - 3)
  end
  reply[#reply + 1] = struct.pack('>I4I4', last - first, #offsets + to - from) .. offsets
  reply[#reply + 1] = bytes(list + from, list + to)
end
return table.concat(reply)
`;

export type ScriptName = 'create' | 'read' | 'mark' | 'append' | 'remove' | 'probe';

export const scripts: Readonly<Record<ScriptName, string>> = {
  create,
  read,
  mark,
  append,
  remove,
  probe: 'return 1',
};
