// Random values for any field, made from its spec, so that a new field or part is fuzzed unasked.
import { FORMAT } from '../../src/lib/engine';

/** Names that a careless lookup, encoding or template would trip over. */
export const ODD_IDS = ['__proto__', 'constructor', 'toString', 'toJSON', '$runs', '0', '</b>'];
export const ODD_TEXTS = [
  '</script>',
  '"\'`${x}',
  '{name} {',
  '\u001b[2J',
  'שלום \u202e',
  '',
  '$&',
];

const DICE = [0, 1, 2, 5, '1d4', '2d6+1', '1d3-2', '(1d4)*0.5', '100d1000', 1_000_000];
const FORMULAS = [
  'other.hp / 2',
  'mod(turn, 3) - depth',
  'hero.hp < 5',
  'pick(1d2, 0, self.maxHp * self.maxHp)',
  'counter.a * 30',
];
const PLACES = ['a', 'b', '__proto__'];
const DEEPEST = 7;

export const oneIn = (random, odds) => random.between(1, odds) === 1;

export const several = (random, min, max, make) =>
  Array.from({ length: random.between(min, max) }, (_, index) => make(index));

/** `names` holds the ids that exist, by what a reference can name. */
export class Values {
  constructor(random, names) {
    this.random = random;
    this.names = names;
    /** Some projects are sparse and some crowded. */
    this.rarity = random.between(2, 6);
  }

  /** Nothing, if the field names something of which the project has none. */
  of(field, depth = 0) {
    const { random } = this;
    switch (field.type) {
      case 'text':
        return this.text(field);
      case 'integer':
      case 'number':
      case 'chance':
        return oneIn(random, 25) ? this.modifier() : this.number(field);
      case 'dice':
        return oneIn(random, 25) ? this.modifier() : this.dice(field);
      case 'switch':
        return oneIn(random, 2);
      case 'choice':
        return random.pick(oneIn(random, 8) ? field.options : (field.offered ?? field.options));
      case 'ref':
        return random.pick(this.names[field.to] ?? []);
      case 'list':
        return several(random, 1, depth > DEEPEST ? 1 : 3, () =>
          this.of(field.of, depth + 1),
        ).filter((entry) => entry !== undefined);
      case 'dictionary':
        return this.table(field.keys ? (this.names[field.keys] ?? []) : PLACES, () =>
          oneIn(random, 2) ? this.of(field.of, depth + 1) : undefined,
        );
      case 'record':
        return this.record(field, depth);
      case 'part': {
        const [name, part] = random.pick(Object.entries(FORMAT.vocabulary[field.family]));
        const parameters = depth > DEEPEST ? undefined : this.record(part, depth, 2);
        return parameters && { [name]: parameters };
      }
      default:
        return undefined;
    }
  }

  table(keys, valueOf) {
    const entries = keys.map((key) => [key, valueOf(key)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  record({ fields }, depth, rarity = depth > 1 ? 2 : this.rarity) {
    const keys = Object.keys(fields);
    // Rules are where the engine has most to get wrong.
    const isWanted = (key) =>
      fields[key].required || key === 'do' || oneIn(this.random, key === 'rules' ? 2 : rarity);
    const value = this.table(keys.filter(isWanted), (key) => this.of(fields[key], depth + 1));
    return keys.every((key) => !fields[key].required || key in value) ? value : undefined;
  }

  number({ type, min, max, words, takesFormula, default: usual }) {
    const { random } = this;
    if (takesFormula && oneIn(random, 5)) return random.pick(FORMULAS);
    if (words && oneIn(random, 5)) return random.pick(words);
    if (oneIn(random, 10)) return random.pick([min, max]);
    if (type === 'chance') return random.pick([0.1, 0.5, 0.9, 1]);
    const near = (oneIn(random, 2) ? (usual ?? 0) : 0) + random.between(-2, 6);
    return Math.max(min, Math.min(max, type === 'number' && oneIn(random, 2) ? near / 3 : near));
  }

  dice({ signed }) {
    const { random } = this;
    const stat = random.pick(this.names.stats.filter((name) => /^[a-z_]+$/i.test(name)));
    if (stat && oneIn(random, 6)) return random.pick([stat, `1d4-${stat}`, `${stat}*1000000`]);
    if (oneIn(random, 6)) return random.pick(FORMULAS);
    if (signed && oneIn(random, 3)) return -random.pick([1, 3, 1_000_000]);
    return random.pick(oneIn(random, 8) ? DICE : DICE.slice(0, -2));
  }

  modifier() {
    const { random } = this;
    return oneIn(random, 2)
      ? { times: random.pick([0, 0.5, 3, 1_000_000]) }
      : { plus: random.pick([-1_000_000, -2, 1, 1_000_000]) };
  }

  text({ format, names }) {
    const { random } = this;
    if (names || format === 'id') return random.pick(PLACES);
    const fixed = { glyph: 'x', color: 'red', icon: 'rat', path: 'hp' }[format];
    return fixed ?? random.pick([...ODD_TEXTS, ...PLACES]);
  }

  place() {
    return this.random.pick(PLACES);
  }
}
