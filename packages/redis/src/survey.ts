import type { EvictionCandidate, Survey } from '@dogear/core';
import { REVISITED, SCORE_CHARS } from './ledger-lua.ts';

export interface Surveyed extends EvictionCandidate {
  key: string;
  /** Its score and its member in the ledger, as the evict script takes them. */
  line: string;
}

interface Reply extends Record<'budget' | 'ceiling' | 'usedBytes' | 'now' | 'liveLines', number> {
  totals: Record<string, number>;
  /** Those after the first `liveLines` have expired. */
  lines: string;
}

/** Reads the survey script's reply, which lists a snapshot once for each group that it leads. */
export function readSurvey(
  json: string,
  incomingKey: string,
): Survey<Surveyed> & { ceiling: number } {
  const { now, totals, liveLines, lines, ...sizes } = JSON.parse(json) as Reply;
  const entries = new Map<string, Surveyed>();
  for (const [index, text] of (lines ? lines.split('\n') : []).entries()) {
    const tab = text.lastIndexOf('\t');
    const [line, member] = [text.slice(0, tab), text.slice(SCORE_CHARS, tab)];
    const score = Number(line.slice(0, SCORE_CHARS));
    const usedAt = (score % REVISITED) / 1000;
    const earlier = entries.get(member);
    entries.set(member, {
      line,
      key: member.slice(member.lastIndexOf(':') + 1),
      bytes: Number.parseInt(member, 10),
      owner: text.slice(tab + 1) || (earlier?.owner ?? ''),
      usedAt,
      visited: score >= REVISITED,
      held: usedAt > now,
      expired: index >= liveLines,
    });
  }
  const candidates = [...entries.values()].filter(({ key }) => key !== incomingKey);
  return { ...sizes, totals: new Map(Object.entries(totals)), candidates };
}
