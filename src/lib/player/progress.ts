// Which levels a player has reached and solved. Every save and score holds all that was known then.
import type { Bundle } from '../model/bundle';
import { isMap, own } from '../model/data';
import { renamerSince } from '../names/renamers';
import type { Progress, RunRecord } from '../storage/save-store';

/** Given `moves`, the level is solved in so many; else it is only reached. */
export function withLevel(progress: Progress, level: string, moves = Infinity): Progress {
  const best = Math.min(own(progress, level)?.best ?? Infinity, moves);
  return { ...progress, [level]: best === Infinity ? {} : { best } };
}

/** `progress` with the best of each record, which may be damaged or from before a rename. */
export function withRecords(progress: Progress, records: RunRecord[], bundle: Bundle): Progress {
  let merged = progress;
  for (const record of records) {
    if (!isMap(record.progress)) continue;
    const renames = Array.isArray(record.renames) ? record.renames.filter(isMap) : [];
    const rename = renamerSince({ renames }, bundle);
    for (const [level, result] of Object.entries<unknown>(record.progress)) {
      const best =
        isMap(result) && Number.isSafeInteger(result.best) ? Number(result.best) : undefined;
      merged = withLevel(merged, rename('levels', level), best);
    }
  }
  return merged;
}
