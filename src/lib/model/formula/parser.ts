// Reads a formula by recursive descent, with one method for each level of binding.
import { listOf, quoted } from '../../text/grammar';
import { own } from '../data';
import { LIMITS } from '../limits';
import { getOrInsert } from '../memoize';
import { closest } from '../suggest';
import {
  alone,
  fixed,
  isFixed,
  negated,
  operation,
  scaledBy,
  sumOf,
  type Formula,
} from './formula';
import { OWNERS } from './names';
import { isComparison } from './operators';
import { tokensOf, variableIn, type Token } from './tokens';

/** Its message completes the sentence '"1d" is not a valid formula: …'. */
export class FormulaError extends Error {
  constructor(
    message: string,
    /** Where the fault is in the text. */
    readonly offset: number,
    /** What may have been meant. */
    readonly guess?: string,
  ) {
    super(message);
  }
}

interface FormulaFunction {
  /** How it is written. With `…`, it takes any number more. */
  usage: string;
  least: number;
  build(first: Formula, rest: Formula[]): Formula;
}

const folding = (name: 'min' | 'max' | 'mod', usage: string): FormulaFunction => ({
  usage,
  least: 2,
  build: (first, rest) => rest.reduce((left, right) => operation(name, left, right), first),
});

export const FUNCTIONS: Readonly<Record<string, FormulaFunction>> = {
  min: folding('min', 'min(a, b, …)'),
  max: folding('max', 'max(a, b, …)'),
  abs: { usage: 'abs(x)', least: 1, build: (x) => operation('abs', x, fixed(0)) },
  mod: folding('mod', 'mod(x, by)'),
  clamp: {
    usage: 'clamp(x, low, high)',
    least: 3,
    build: (x, ends) => ends.reduce((a, end, at) => operation(at ? 'min' : 'max', a, end), x),
  },
  pick: {
    usage: 'pick(i, a, b, …)',
    least: 2,
    build: (index, entries) => alone({ type: 'pick', index, entries }),
  },
};

/** What other languages write, and what a formula has for it. */
const FOREIGN: Readonly<Record<string, string>> = {
  '=': '==',
  '&&': 'and',
  '&': 'and',
  '||': 'or',
  '|': 'or',
  '!': 'not',
  x: '*',
};

const DECIMAL = 'is not a whole number or a roll. A decimal can only be a factor, as in 1d6*1.5';

class Parser {
  private readonly tokens: Token[];
  private position = 0;
  private functionDepth = 0;

  constructor(
    private readonly text: string,
    private readonly deepest = Infinity,
  ) {
    this.tokens = tokensOf(text);
  }

  whole(): Formula {
    const formula = this.either();
    if (this.next) throw this.stray();
    return formula;
  }

  private get next(): Token | undefined {
    return this.tokens[this.position];
  }

  private fault(message: string, at = this.next, guess?: string): FormulaError {
    return new FormulaError(message, at?.start ?? this.text.trimEnd().length, guess);
  }

  private stray(): FormulaError {
    const text = this.next?.text ?? '';
    if (text === '%')
      return this.fault('"%" does not belong here: a formula for a chance is in percent already');
    return this.fault(`"${text}" does not belong here`, this.next, own(FOREIGN, text));
  }

  private accept(symbol: string): boolean {
    const isThere = this.next?.kind === 'symbol' && this.next.text === symbol;
    if (isThere) this.position++;
    return isThere;
  }

  /** Sums and products are held to the limit too, so that a formula can be read again once written. */
  private bounded(amount: number, at: Token | undefined): number {
    if (Math.abs(amount) <= LIMITS.amount) return amount;
    throw this.fault(`${LIMITS.amount} is the most allowed`, at);
  }

  private either(): Formula {
    let formula = this.both();
    while (this.accept('or')) formula = operation('or', formula, this.both());
    return formula;
  }

  private both(): Formula {
    let formula = this.denial();
    while (this.accept('and')) formula = operation('and', formula, this.denial());
    return formula;
  }

  private denial(): Formula {
    return this.accept('not') ? operation('==', this.denial(), fixed(0)) : this.comparison();
  }

  private comparison(): Formula {
    const left = this.sum();
    const operator = this.next?.text;
    if (!isComparison(operator)) return left;
    this.position++;
    const right = this.sum();
    if (isComparison(this.next?.text)) throw this.fault('two comparisons need "and" between them');
    return operation(operator, left, right);
  }

  private sum(): Formula {
    const first = this.next;
    this.accept('+');
    let total = this.product();
    for (;;) {
      if (this.accept('+')) total = sumOf(total, this.product());
      else if (this.accept('-')) total = sumOf(total, negated(this.product()));
      else return { ...total, constant: this.bounded(total.constant, first) };
    }
  }

  /** A minus before it counts after any factors and before a division: -3*1.5 is -5, and -7/2 is -4. */
  private product(): Formula {
    const first = this.next;
    let isNegative = this.accept('-');
    const isFactorFirst =
      this.next?.kind === 'number' && this.tokens[this.position + 1]?.text === '*';
    const leading = isFactorFirst ? this.factor() : undefined;
    let formula: Formula;
    if (leading === undefined) formula = this.atom();
    else if (Number.isInteger(leading) && this.tokens[this.position + 1]?.kind === 'number')
      formula = fixed(leading);
    else {
      this.position++;
      formula = scaledBy(this.signed(), leading);
    }
    for (;;) {
      const isProduct = this.accept('*');
      if (!isProduct && !this.accept('/')) return isNegative ? negated(formula) : formula;
      if (isProduct && this.next?.kind === 'number') formula = scaledBy(formula, this.factor());
      else {
        if (isFixed(formula)) this.bounded(formula.constant, first);
        const left = isNegative ? negated(formula) : formula;
        formula = operation(isProduct ? '*' : '/', left, this.signed());
        isNegative = false;
      }
    }
  }

  private factor(): number {
    const token = this.tokens[this.position++];
    return this.bounded(Number(token?.text), token);
  }

  private signed(): Formula {
    return this.accept('-') ? negated(this.atom()) : this.atom();
  }

  private atom(): Formula {
    const token = this.next;
    if (!token) throw this.fault('a number, a roll or a name is missing at the end');
    if (this.accept('(')) return this.closed(this.either());
    if (token.kind === 'symbol') throw this.stray();
    this.position++;
    if (token.kind === 'roll') return this.roll(token);
    if (token.kind === 'name') return this.name(token);
    if (token.kind === 'function') return this.call(token);
    if (token.text.includes('.')) throw this.fault(`"${token.text}" ${DECIMAL}`, token);
    return fixed(this.bounded(Number(token.text), token));
  }

  private closed<T>(inner: T): T {
    if (this.accept(')')) return inner;
    throw this.next ? this.stray() : this.fault('a ")" is missing');
  }

  private roll(token: Token): Formula {
    const [countText, sidesText] = token.text.toLowerCase().split('d');
    const count = Number(countText || 1);
    const sides = Number(sidesText);
    if (!sidesText) throw this.fault('the number of sides must follow "d"', token);
    if (count < 1 || count > LIMITS.diceCount)
      throw this.fault(`a roll has 1 to ${LIMITS.diceCount} dice`, token);
    if (sides < 1 || sides > LIMITS.diceSides)
      throw this.fault(`a die has 1 to ${LIMITS.diceSides} sides`, token);
    return alone({ type: 'roll', count, sides });
  }

  private name(token: Token): Formula {
    const variable = variableIn(token);
    if (variable) return alone({ type: 'name', variable });
    const [owner = '', id] = token.text.split('.');
    if (id === '') throw this.fault(`a name must follow "${token.text}"`, token);
    const guess = closest(owner, OWNERS);
    const message = `what stands before a dot must be ${listOf(quoted(OWNERS))}`;
    throw this.fault(message, token, guess && `${guess}.${id}`);
  }

  private call(token: Token): Formula {
    const called = own(FUNCTIONS, token.text);
    if (!called) {
      const names = Object.keys(FUNCTIONS);
      const message = `"${token.text}" is none of the functions ${listOf(names, 'and')}`;
      throw this.fault(message, token, closest(token.text, names));
    }
    if (++this.functionDepth > this.deepest)
      throw this.fault(`functions can be nested ${LIMITS.formulaNesting} deep at most`, token);
    this.accept('(');
    const first = this.either();
    const rest: Formula[] = [];
    while (this.accept(',')) rest.push(this.either());
    this.closed(rest);
    this.functionDepth--;
    const { usage, least, build } = called;
    const extra = rest.length + 1 - least;
    if (extra < 0 || (extra > 0 && !usage.includes('…')))
      throw this.fault(`"${token.text}" is written ${usage}`, token);
    return build(first, rest);
  }
}

/** For a value that has been checked. @throws FormulaError */
export const parseFormula = (value: number | string): Formula =>
  typeof value === 'number' ? fixed(value) : new Parser(value).whole();

/** The same few dice stand in thousands of definitions, and each check reads them several times. */
const recent = new Map<number | string, Formula | FormulaError>();
const MOST_RECENT = 2000;

/** Reads a formula that a person wrote, or says why it is not valid. The answer is shared. */
export function tryParseFormula(value: number | string): Formula | FormulaError {
  if (recent.size > MOST_RECENT) recent.clear();
  return getOrInsert(recent, value, readFormula);
}

function readFormula(value: number | string): Formula | FormulaError {
  if (String(value).length > LIMITS.formulaLength)
    return new FormulaError(`it is too long, at over ${LIMITS.formulaLength} characters`, 0);
  try {
    return typeof value === 'number'
      ? fixed(value)
      : new Parser(value, LIMITS.formulaNesting).whole();
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}
