import { prove as proveGame } from '../../lib/analysis/prove/prove';
import { reportOnProof } from '../../lib/analysis/prove/report';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { gameCommand, loadProject, requireHero, seedOption, type GameFlags } from '../load';
import { print, printJson } from '../output';

const VERDICTS = { winnable: 'Winnable', unwinnable: 'Not winnable', unknown: 'Unknown' };

const numbered = (steps: readonly { text: string }[], indent: string): string[] =>
  steps.map(({ text }, index) => `${indent}${index + 1}. ${text}`);

export const prove = gameCommand('prove')
  .summary('find out whether the game can be won, and whether it has dead ends')
  .description(
    'Reasons over the whole game, for a hero who survives its fights. Exits with 0 only if it is winnable and shown to have no dead end.',
  )
  .addOption(seedOption())
  .option('--hero <id>', "one of the game's heroes; else its own")
  .addHelpText('after', '\nExample:\n  delvewright prove my-game --seed 7 --difficulty hard')
  .action((project: string, flags: GameFlags & { seed: number; hero?: string }) => {
    const { bundle, choices, catalog } = loadProject(project, flags);
    const { hero, seed } = flags;
    requireHero(catalog, flags.hero);
    const proof = proveGame({ bundle, choices: { ...choices, hero }, seed });
    const { verdict, isEndless, cause, steps, deadEnds, doubt, unreachable } = proof;
    if (verdict !== 'winnable' || deadEnds.length > 0 || doubt) process.exitCode = EXIT_PROBLEMS;
    if (flags.json) return printJson(reportOnProof(proof));
    const safety =
      deadEnds.length > 0
        ? `, with ${counted(deadEnds.length, 'dead end')}`
        : verdict === 'winnable' && !doubt
          ? ', with no dead end'
          : '';
    print(
      `${isEndless ? 'Endless' : VERDICTS[verdict]}${safety}. ${cause?.text ?? ''}`.trim(),
      ...numbered(steps, '  '),
      ...deadEnds.flatMap((deadEnd) => [
        `Dead end: ${deadEnd.text}`,
        ...numbered(deadEnd.steps, '  '),
      ]),
      ...(doubt
        ? [`${deadEnds.length > 0 ? 'Other dead' : 'Dead'} ends are not ruled out. ${doubt.text}`]
        : []),
      ...(unreachable.length > 0 ? ['Out of reach:'] : []),
      ...unreachable.map(({ text }) => `  ${text}`),
    );
  });
