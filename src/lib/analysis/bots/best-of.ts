/** The first of those with the highest score, if that is above 0. */
export function bestOf<T>(choices: Iterable<T>, scoreOf: (choice: T) => number): T | undefined {
  let best: T | undefined;
  let highest = 0;
  for (const choice of choices) {
    const score = scoreOf(choice);
    if (score <= highest) continue;
    best = choice;
    highest = score;
  }
  return best;
}
