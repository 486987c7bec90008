import { NEWCOMERS_SHARE } from '@dogear/core';

// Every script takes the same KEYS: the snapshot, the ledger's eviction order, the ledger's expiries.
// record.ts describes the snapshot's value.

/** Reads the header into locals, or ends the script if the snapshot is not the caller's. */
const OPEN = `
local key = KEYS[1]
local header = redis.call('GETRANGE', key, 0, 255)
if string.byte(header) ~= 1 then return false end
local complete, width, count, cost, dropped, deadline, ttl, binding, info, marks =
  struct.unpack('>xBHI4dI4ddBc0Bc0', header)
if binding ~= ARGV[1] then return false end
marks = marks - 1
local markBytes = math.ceil(count / 8)
local list = marks + markBytes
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

// ARGV: binding, record, cost, budget, where the record's marks start
const finish = `${OPEN}${LEDGER}${EVICT}
local life = redis.call('PTTL', key)
if complete == 1 or life <= 0 then return 0 end
local oldMarks = redis.call('GETRANGE', key, marks, list - 1)
redis.call('SET', key, ARGV[2], 'PX', life)
redis.call('SETRANGE', key, 16, string.sub(header, 17, 36))
redis.call('SETRANGE', key, ARGV[5], oldMarks)
local _, score = forget(cost .. ':' .. key)
local evicted = makeRoom(tonumber(ARGV[3]), tonumber(ARGV[4]))
enter(tonumber(ARGV[3]), score or micros, now + life, deadline)
return evicted
`;

// ARGV: binding, positions…
const drop = `${OPEN}
for index = 2, #ARGV do
  local position = tonumber(ARGV[index])
  if position < count then dropped = dropped + 1 - redis.call('SETBIT', key, marks * 8 + position, 1) end
end
redis.call('SETRANGE', key, 16, struct.pack('>I4', dropped))
return 1
`;

// ARGV: binding
const head = `${OPEN}
return complete == 0 and redis.call('GET', key)
`;

// Replies with one string: the counts, then each run of live ids in the window.
// ARGV: binding, 'rank' or 'position', its value, before, after
const read = `${OPEN}${LEDGER}
local life = math.min(ttl, deadline - now)
if life <= 0 then return false end
redis.call('PEXPIRE', key, life)
enter(cost, REVISITED + micros, now + life, deadline)

local function liveIn(from, to)
  if from >= to then return 0 end
  return (to - from) * 8 - redis.call('BITCOUNT', key, marks + from, marks + to - 1)
end

local live = count - dropped
local rank = math.min(tonumber(ARGV[3]), ARGV[2] == 'rank' and live or count)
-- The window starts in a byte of the marks from low to high, and below counts the live before low.
local low, high, below = 0, math.floor((rank + dropped) / 8), 0
if dropped > 0 and ARGV[2] == 'position' then
  low = math.floor(rank / 8)
  high, below = low, liveIn(0, low)
  local position = rank
  rank = below
  for at = low * 8, position - 1 do rank = rank + 1 - redis.call('GETBIT', key, marks * 8 + at) end
end
local first = math.max(0, rank - ARGV[4])
local wanted = math.min(live, rank + ARGV[5]) - first

local reply = {struct.pack('>BHI4I4Bc0', complete, width, live, rank, #info, info)}
local function addRun(start, length)
  reply[#reply + 1] = struct.pack('>I4I4', start, length)
  local from, to = start * width, (start + length) * width
  if width == 0 then
    local offsets = redis.call('GETRANGE', key, list + start * 4, list + (start + length) * 4 + 3)
    from, to = struct.unpack('>I4', offsets), struct.unpack('>I4', offsets, length * 4 + 1)
    reply[#reply + 1] = offsets
  end
  reply[#reply + 1] = redis.call('GETRANGE', key, list + from, list + to - 1)
end

if wanted > 0 and dropped == 0 then
  addRun(first, wanted)
elseif wanted > 0 then
  local step = 8
  while below > first do
    high, low, step = low, math.max(0, low - step), step * 4
    below = below - liveIn(low, high)
  end
  while high - low > 4 do
    local middle = math.floor((low + high) / 2)
    local through = below + liveIn(low, middle)
    if through <= first then low, below = middle, through else high = middle end
  end

  local skip, start, length = first - below, 0, 0
  while wanted > 0 do
    low = math.floor(redis.call('BITPOS', key, 0, marks + low) / 8) - marks
    local chunk = redis.call('GETRANGE', key, marks + low, marks + low + 15)
    for at = 0, #chunk * 8 - 1 do
      if bit.band(string.byte(chunk, bit.rshift(at, 3) + 1), bit.rshift(128, at % 8)) == 0 then
        if skip > 0 then
          skip = skip - 1
        else
          if length > 0 and start + length ~= low * 8 + at then addRun(start, length); length = 0 end
          if length == 0 then start = low * 8 + at end
          length, wanted = length + 1, wanted - 1
          if wanted == 0 then break end
        end
      end
    end
    -- Only a record changed from outside can end early, and a script must never spin.
    if #chunk == 0 or low >= markBytes then return false end
    low = low + #chunk
  end
  addRun(start, length)
end
return table.concat(reply)
`;

export type ScriptName = 'create' | 'read' | 'drop' | 'head' | 'finish' | 'probe';

export const scripts: Readonly<Record<ScriptName, string>> = {
  create,
  read,
  drop,
  head,
  finish,
  probe: 'return 1',
};
