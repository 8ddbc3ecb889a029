import { addDice, fixedDice, negated, scaleDice, type Dice } from './dice';
import { LIMITS } from './limits';

/** Its message completes the sentence '"1d" is not valid dice: …'. */
export class DiceError extends Error {}

const ROLL = /^\d*d\d*$/i;
const NUMBER = /^\d*\.?\d+$/;

/** What a stat may be called, so that dice can name it. */
export const STAT_NAME = /^(?![dD]\d*$)[\p{L}_][\p{L}\p{N}_]*$/u;

export const DICE_TOKEN = /\d*\s*d\s*\d*(?![\p{L}\p{N}_])|\d*\.?\d+|[\p{L}_][\p{L}\p{N}_]*|\S/giu;

/** Sums and products are held to the limit too, so that dice can be read again once written. */
function bounded(amount: number): number {
  if (Math.abs(amount) > LIMITS.amount) throw new DiceError(`${LIMITS.amount} is the most allowed`);
  return amount;
}

class Parser {
  constructor(private readonly tokens: string[]) {}

  whole(): Dice {
    const dice = this.sum();
    if (this.tokens.length > 0) throw new DiceError(`"${this.tokens[0]}" does not belong here`);
    return dice;
  }

  private accept(token: string): boolean {
    return this.tokens[0] === token && this.tokens.shift() !== undefined;
  }

  private sum(): Dice {
    this.accept('+');
    let total = this.accept('-') ? negated(this.product()) : this.product();
    for (;;) {
      if (this.accept('+')) total = addDice(total, this.product());
      else if (this.accept('-')) total = addDice(total, negated(this.product()));
      else return { ...total, constant: bounded(total.constant) };
    }
  }

  private product(): Dice {
    const isFactorFirst = NUMBER.test(this.tokens[0] ?? '') && this.tokens[1] === '*';
    const leading = isFactorFirst ? bounded(Number(this.tokens.splice(0, 2)[0])) : 1;
    let dice = scaleDice(this.atom(), leading);
    while (this.accept('*')) {
      const factor = Number(this.tokens.shift());
      if (!(factor <= LIMITS.amount)) throw new DiceError('a number such as 1.5 must follow "*"');
      dice = scaleDice(dice, factor);
    }
    return dice;
  }

  private atom(): Dice {
    const token = this.tokens.shift();
    if (token === undefined) throw new DiceError('a number or a roll is missing at the end');
    if (token === '(') {
      const inner = this.sum();
      if (!this.accept(')')) throw new DiceError('a ")" is missing');
      return inner;
    }
    if (ROLL.test(token)) return roll(token.toLowerCase());
    if (STAT_NAME.test(token)) return { terms: [{ sign: 1, stat: token }], constant: 0 };
    if (!/^\d+$/.test(token)) throw new DiceError(`"${token}" is not a whole number or a roll`);
    return fixedDice(bounded(Number(token)));
  }
}

function roll(token: string): Dice {
  const [countText, sidesText] = token.split('d');
  const count = Number(countText || 1);
  const sides = Number(sidesText);
  if (!sidesText) throw new DiceError('the number of sides must follow "d"');
  if (count < 1 || count > LIMITS.diceCount) {
    throw new DiceError(`a roll has 1 to ${LIMITS.diceCount} dice`);
  }
  if (sides < 1 || sides > LIMITS.diceSides) {
    throw new DiceError(`a die has 1 to ${LIMITS.diceSides} sides`);
  }
  return { terms: [{ sign: 1, count, sides }], constant: 0 };
}

/** @throws DiceError */
export function parseDice(value: number | string): Dice {
  if (typeof value === 'number') return fixedDice(value);
  const text = value.normalize('NFC').replaceAll('×', '*').replace(/[−–]/g, '-');
  const tokens = (text.match(DICE_TOKEN) ?? []).map((token) => token.replace(/\s/g, ''));
  return new Parser(tokens).whole();
}

/** Reads dice that a person wrote, or says why they are not valid. */
export function tryParseDice(value: number | string): Dice | DiceError {
  if (String(value).length > LIMITS.diceLength) return new DiceError('it is too long');
  try {
    return parseDice(value);
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}
