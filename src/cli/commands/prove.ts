import { InvalidArgumentError } from 'commander';
import { USUAL_SECONDS } from '../../lib/analysis/solver/budget';
import type { Proof } from '../../lib/analysis/solver/proof';
import { prove as proveGame } from '../../lib/analysis/solver/prove';
import { reportOnProof } from '../../lib/analysis/solver/report';
import { LIMITS } from '../../lib/model/limits';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { gameCommand, loadGame, requireHero, seedOption, type GameFlags } from '../load';
import { print, printJson } from '../output';

interface Flags extends GameFlags {
  seed: number;
  hero?: string;
  invulnerable?: boolean;
  budget: number;
}

const VERDICTS = { winnable: 'Winnable', unwinnable: 'Not winnable', unknown: 'Unknown' };

function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= LIMITS.proofSeconds) return value;
  throw new InvalidArgumentError(
    `It must be a number of seconds above 0, up to ${LIMITS.proofSeconds}.`,
  );
}

const numbered = (steps: readonly { text: string }[]): string[] =>
  steps.map(({ text }, index) => `  ${index + 1}. ${text}`);

const listed = (heading: string, findings: readonly { text: string }[]): string[] =>
  findings.length > 0 ? [heading, ...findings.map(({ text }) => `  ${text}`)] : [];

function headlineOf({ verdict, isEndless, cause, deadEnds, doubt }: Proof): string {
  const title = isEndless ? 'Endless' : VERDICTS[verdict];
  if (deadEnds.length > 0)
    return `${title}, with ${counted(deadEnds.length, 'dead end')}. ${cause?.text ?? ''}`;
  return verdict === 'winnable' && !doubt
    ? `${title}, with no dead end.`
    : `${title}. ${cause?.text ?? ''}`;
}

function linesOf(proof: Proof): string[] {
  const { verdict, steps, turns, shortest, needsLuck, seed, deadEnds, doubt, isCutShort } = proof;
  const length = `That takes ${counted(turns, 'turn')}${shortest ? ', and no win takes fewer' : ''}.`;
  return [
    headlineOf(proof).trim(),
    ...(needsLuck
      ? [`The win needs luck that this seed was not found to give. Seed ${seed} gives it.`]
      : []),
    ...numbered(steps),
    ...(verdict === 'winnable' ? [length] : []),
    ...deadEnds.flatMap((deadEnd) => [`Dead end: ${deadEnd.text}`, ...numbered(deadEnd.steps)]),
    ...(doubt
      ? [`${deadEnds.length > 0 ? 'Other dead' : 'Dead'} ends are not ruled out. ${doubt.text}`]
      : []),
    ...(isCutShort ? ['A larger --budget may tell more.'] : []),
    ...listed('Repairs that were tried and work:', proof.repairs),
    ...listed('Not needed to win:', proof.skippable),
    ...listed('Out of reach:', proof.unreachable),
  ];
}

export const prove = gameCommand('prove')
  .summary('find out whether the game can be won, and whether it has dead ends')
  .description(
    'Searches the whole game for a win by the hero as it is. Exits with 0 only if it is winnable and shown to have no dead end.',
  )
  .addOption(seedOption())
  .option('--hero <id>', "one of the game's heroes; else its own")
  .option('--invulnerable', 'ask about the route alone, for a hero who cannot die')
  .option('--budget <seconds>', 'how much work the search may do', seconds, USUAL_SECONDS)
  .addHelpText('after', '\nExample:\n  delvewright prove my-game --seed 7 --difficulty hard')
  .action((project: string, flags: Flags) => {
    const { bundle, choices, catalog } = loadGame(project, flags);
    const { hero, seed, invulnerable, budget } = flags;
    requireHero(catalog, hero);
    const proof = proveGame({ bundle, choices: { ...choices, hero }, seed, invulnerable, budget });
    if (proof.verdict !== 'winnable' || proof.deadEnds.length > 0 || proof.doubt)
      process.exitCode = EXIT_PROBLEMS;
    if (flags.json) printJson(reportOnProof(proof));
    else print(...linesOf(proof));
  });
