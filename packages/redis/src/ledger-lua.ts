import { LARGE_BYTES } from '@dogear/core';

// The Lua that scripts share. KEYS are the snapshot, then the ledger's five sorted sets:
//
//   order     "<cost>:<key>", scored by the time of creation or, far above all those, of the last
//             visit. A hold is a visit in the future. Also the total costs, negated, so that they
//             cannot be lost apart.
//   expiries  the same members, scored by a time at which the snapshot has surely expired
//   owners    each owner, scored by their total cost
//   owned     sorted as text: "<owner><score in order><member>", and the way back to that entry,
//             "=<member> <owner><score in order>". A snapshot may have no owner.
//   large     the large snapshots as in `order`, and their total cost
//
// Scores in `order` are in microseconds. All times are Redis's own, so the clocks of app servers do
// not matter.

export const LEDGER_KEYS: readonly string[] = ['order', 'expiries', 'owners', 'owned', 'large'];

export const REVISITED = 4e15;

/** The lengths of a score as text, and of an owner. */
export const SCORE_CHARS = 16;
export const OWNER_CHARS = 16;

/** A read updates the ledger at most this often in one `ttlMs`. `evict` looks for later reads. */
export const UPDATES_PER_TTL = 16;

/**
 * Starts every script. Servers differ in how they write a Lua number, as `9e+12` or `1344.0`, and
 * then refuse their own spelling. So `call` gives a command its numbers as text.
 */
export const PRELUDE = `
local function whole(number) return string.format('%d', math.floor(number)) end
local function call(...)
  local args = {...}
  for index = 2, #args do
    if type(args[index]) == 'number' then args[index] = whole(args[index]) end
  end
  return redis.call(unpack(args))
end
`;

export const LEDGER: string = `
local order, expiries, owners, owned, large = KEYS[2], KEYS[3], KEYS[4], KEYS[5], KEYS[6]

-- Common ACLs refuse TIME, but an expiry set as a date and read as a duration tells the time too.
local function clock(key)
  local life = call('PTTL', key)
  call('PEXPIREAT', key, 9e12)
  local now = 9e12 - call('PTTL', key)
  if life >= 0 then call('PEXPIREAT', key, now + life) end
  return now
end

local function total(name, set) return -(call('ZSCORE', set or order, name) or 0) end

local function charge(cost, score)
  call('ZINCRBY', order, -cost, 'used')
  if score < ${REVISITED} then call('ZINCRBY', order, -cost, 'unvisited') end
end

local function digits(score) return string.format('%0${SCORE_CHARS}.0f', score) end

-- The member's "<owner><score in order>", its owner, and the entry that leads back to them.
local function placeOf(member)
  local back = call('ZRANGEBYLEX', owned, '[=' .. member .. ' ', '(=' .. member .. '!')[1]
  local place = back and string.sub(back, -${OWNER_CHARS + SCORE_CHARS})
  return place, place and string.sub(place, 1, ${OWNER_CHARS}), back
end

local function forget(member)
  local cost, score = string.match(member, '^%d+'), tonumber(call('ZSCORE', order, member))
  -- A full Redis allows a removal, and after that any write.
  call('ZREM', order, member)
  call('ZREM', expiries, member)
  if score then charge(-cost, score) end
  if call('ZREM', large, member) == 1 then call('ZINCRBY', large, cost, 'used') end
  local place, owner, back = placeOf(member)
  if not place then return score end
  call('ZREM', owned, back, place .. member)
  if tonumber(call('ZINCRBY', owners, -cost, owner)) <= 0 then call('ZREM', owners, owner) end
  return score, owner
end

local function enter(member, score, owner, now, life, ttl, deadline)
  local cost = tonumber(string.match(member, '^%d+'))
  charge(cost, score)
  call('ZADD', order, score, member)
  call('ZADD', expiries, math.min(deadline, now + life + ttl / ${UPDATES_PER_TTL}), member)
  if cost > ${LARGE_BYTES} and call('ZADD', large, score, member) == 1 then
    call('ZINCRBY', large, -cost, 'used')
  end
  if owner then
    local place = owner .. digits(score)
    call('ZADD', owned, 0, place .. member, 0, '=' .. member .. ' ' .. place)
    call('ZINCRBY', owners, cost, owner)
  end
  for index = 2, 6 do
    if call('PTTL', KEYS[index]) < deadline - now then call('PEXPIREAT', KEYS[index], deadline) end
  end
end
`;

/** For a server that does not tell its memory, or does not let a script ask. */
const MODEST_BYTES = 32 * 1024 * 1024;

/**
 * Gives the budget now, and what it would be on an empty server.
 * ARGV: the most it may be, and how many ledgers share this server, or 0 not to ask the server.
 */
export const BUDGET: string = `
local function budget()
  local most, sharing = tonumber(ARGV[1]), tonumber(ARGV[2])
  if sharing == 0 then return most, most end
  local function ask(section)
    local text = redis.pcall('INFO', section)
    return function(name) return type(text) == 'string' and tonumber(string.match(text, '\\n' .. name .. ':(%d+)')) end
  end
  local memory = ask('memory')
  local max, used = memory('maxmemory'), memory('used_memory')
  if not (max and used) then most = math.min(most, ${MODEST_BYTES} / sharing) end
  if not (max and used) or max == 0 then return most, most end
  most = math.min(most, max / 4 / sharing)
  -- Together the ledgers then hold as much as stays free: half of what others leave.
  local room = (max - used + total('used')) / (sharing + 1)
  -- A cache that evicts as a way of life is always full, and would never leave any.
  local least = max / 32 / sharing
  if room < least and (ask('stats')('evicted_keys') or 0) > 0 then room = least end
  return math.max(0, math.min(most, room)), most
end
`;
