// Which field each column of a sheet fills: as it is told, as it was last time, or by a guess.
import type { Files } from '../../content/files';
import { recordedRenames } from '../../content/renames';
import { own } from '../../model/data';
import { isNumberField, type Field } from '../../model/fields';
import { fieldFor, type OwnField } from '../../model/own-types';
import { renamerFor, type Renamer } from '../../model/renames';
import { didYouMean } from '../../model/suggest';
import { nounFor } from '../../schema/describe';
import { withArticle } from '../../text/grammar';
import { homeOf } from '../own-types/declare';
import { newFieldFault } from '../own-types/rename';
import { columnsOf, findColumn, ID, looseName, type Column } from '../table/columns';
import { decimalMarkOf, type DecimalMark } from '../table/numbers';
import { AmbiguousCell, assertValid, CellError, parseCell } from '../table/read-cell';
import type { Sheet } from '../table/sheet';
import { noteOf, tidied, unitOf, withoutNote, withoutUnit } from './cells';
import type { Header, Remark } from './header';
import { idFinderOf, idOfName, type IdFinder } from './ids';
import { withValuesRenamed, type Remembered } from './memory';
import { guessColumn, keyFor, labeled } from './new-fields';

/** As a column's field, these leave it out, and give it a new one. */
export const LEAVE_OUT = '';
export const NEW_FIELD = '+';

export interface MappingOptions {
  /** Headings, and the field that each fills. With `id`, ids are made of it. */
  map?: readonly (readonly [heading: string, field: string])[];
  /** Whether the columns that fit no field become own fields. */
  addsFields?: boolean;
  /** Settles numbers such as 1,234, where the rest of the text does not. */
  decimal?: DecimalMark;
}

export interface SheetColumn {
  /** No two have the same. */
  heading: string;
  /** Where its cells are in a row, from 0. The notes of `15 (natural armor)` are a column too. */
  at: number;
  /** One for each row. A row that ends early has none. */
  cells: (string | undefined)[];
  unit?: string;
  /** The field that it fills, if any. */
  key?: string;
  /** Set if that field has yet to be declared. */
  declared?: OwnField;
  /** Whether it was told what to be, now or earlier. */
  isChosen?: boolean;
  /** The field that has its name, and does not take its values. */
  misfit?: string;
}

const NOTE = ' note';

/** This many cells tell whether a column fits a field. */
const MOST_TRIED = 100;

/** What other games call our fields. */
const SYNONYMS: Readonly<Record<string, string>> = {
  health: 'hp',
  maxhp: 'hp',
  exp: 'xp',
  experiencepoints: 'xp',
  dmg: 'damage',
  armour: 'armor',
  colour: 'color',
  desc: 'description',
};

const given = ({ cells }: SheetColumn): string[] => cells.filter((cell): cell is string => !!cell);

const columnAt = (heading: string, at: number, cells: SheetColumn['cells']): SheetColumn => ({
  heading,
  at,
  cells,
  unit: unitOf(cells.map((cell) => withoutNote(cell ?? ''))),
});

export class Mapping {
  readonly columns: SheetColumn[] = [];
  readonly remarks: Remark[] = [];
  /** The column that has the ids, or that they are made of. */
  readonly ids: SheetColumn | undefined;
  /** Whether that holds names, as in a sheet that was not written for this project. */
  readonly isForeign: boolean;
  readonly findId: IdFinder;
  /** Follows the project's renames, in a sheet that may have been imported before them. */
  readonly renamer: Renamer;
  /** The ids that its rows would have if they were new. */
  private readonly coming: Set<string>;
  private readonly fields: Column[];
  private readonly decimal: DecimalMark | undefined;

  constructor(
    private readonly files: Files,
    private readonly sheet: Sheet,
    private readonly header: Header,
    private readonly options: MappingOptions,
    private readonly remembered?: Remembered,
  ) {
    const { names, rows, delimiter } = header;
    const wanted = [
      ...names,
      ...(options.map ?? []).map(([, key]) => key),
      ...Object.values(remembered?.columns ?? {}),
    ];
    this.fields = columnsOf(sheet.catalog, sheet.kind, wanted);
    names.forEach((name, at) => {
      const twins = names
        .slice(0, at)
        .filter((one) => one.toLowerCase() === name.toLowerCase()).length;
      const cells = rows.map((row) => row.cells[at]?.trim());
      if (name) this.columns.push(columnAt(twins > 0 ? `${name} (${twins + 1})` : name, at, cells));
    });
    const texts = [...new Set(this.columns.flatMap(given))];
    const mark = decimalMarkOf(texts.map(withoutNote).map(withoutUnit));
    this.decimal =
      options.decimal ??
      (mark === 'mixed' ? undefined : (mark ?? (delimiter === ',' ? '.' : undefined)));
    this.ids = this.findIds();
    this.isForeign = this.ids !== undefined && looseName(this.ids.heading) !== ID.key;
    const written = this.ids ? given(this.ids) : [];
    this.coming = new Set(this.isForeign ? written.map(idOfName) : written);
    this.renamer = renamerFor(
      remembered ? recordedRenames(files, sheet.catalog.format).renames : [],
    );
    this.findId = idFinderOf(sheet, this.coming, this.renamer);
    const others = this.columns.filter((column) => column !== this.ids || this.isForeign);
    for (const column of others) this.choose(column, this.told(column));
    for (const column of others) this.choose(column, this.recalled(column));
    for (const isLoose of [false, true]) for (const column of others) this.guess(column, isLoose);
    // The names are kept as they were written, unless they are ids already.
    if (this.ids && this.isForeign && !this.ids.isChosen && !this.ids.key && this.isOpen('name'))
      if (given(this.ids).some((cell) => !/^[a-z\d-]+$/.test(cell))) this.ids.key = 'name';
    for (const column of others) this.finish(column);
    this.followRenamedValues();
    this.checkHeadings();
  }

  fieldOf({ key, declared }: SheetColumn): Field | undefined {
    return declared ? fieldFor(declared, '') : this.fields.find((one) => one.key === key)?.field;
  }

  private say(
    { at }: Pick<SheetColumn, 'at'>,
    severity: Remark['severity'],
    message: string,
  ): void {
    this.remarks.push({ severity, line: this.header.line, column: at + 1, message });
  }

  private headed(heading: string): SheetColumn | undefined {
    return (
      this.columns.find((one) => one.heading === heading.trim()) ??
      this.columns.find((one) => looseName(one.heading) === looseName(heading))
    );
  }

  /** A value that the enum has again under its old name means that one. */
  private followRenamedValues(): void {
    for (const [heading, all] of Object.entries(this.remembered?.renamed ?? {})) {
      const column = this.headed(heading);
      const field = column && this.fieldOf(column);
      const choice = field?.type === 'list' ? field.of : field;
      if (!column || choice?.type !== 'choice') continue;
      const options = choice.options.map((one) => one.toLowerCase());
      const renamed = Object.fromEntries(
        Object.entries(all).filter(
          ([old, now]) => !options.includes(old.toLowerCase()) && choice.options.includes(now),
        ),
      );
      column.cells = column.cells.map(
        (cell) => cell && withValuesRenamed(cell, renamed, choice !== field),
      );
    }
  }

  private checkHeadings(): void {
    const headings = this.columns.map(({ heading }) => heading);
    for (const [heading] of this.options.map ?? [])
      if (!this.headed(heading))
        this.say(
          { at: 0 },
          'error',
          `There is no column "${heading}".${didYouMean(heading, headings)}`,
        );
  }

  private findIds(): SheetColumn | undefined {
    const [told] = this.options.map?.findLast(([, key]) => looseName(key) === ID.key) ?? [];
    if (told !== undefined) return this.headed(told);
    const isOfNames = (column: SheetColumn): boolean => {
      const words = new Set(given(column).filter((cell) => /^\p{L}/u.test(cell)));
      return words.size * 2 > column.cells.length;
    };
    const noun = nounFor(this.sheet.catalog.format, this.sheet.kind);
    const usual = [this.remembered?.ids ?? ID.key, ID.key, 'name', `${noun} name`, noun];
    return usual.map((one) => this.headed(one)).find(Boolean) ?? this.columns.find(isOfNames);
  }

  private told(column: SheetColumn): string | undefined {
    return this.options.map?.findLast(
      ([heading, key]) => looseName(key) !== ID.key && this.headed(heading) === column,
    )?.[1];
  }

  /** A field that has since been removed, or that another column is now told to fill, is forgotten. */
  private recalled(column: SheetColumn): string | undefined {
    const entries = Object.entries(this.remembered?.columns ?? {});
    const key = entries.find(([heading]) => this.headed(heading) === column)?.[1];
    return key === LEAVE_OUT || (key !== undefined && this.isOpen(key)) ? key : undefined;
  }

  private isOpen(key: string): boolean {
    return (
      this.fields.some((one) => one.key === key) && !this.columns.some((one) => one.key === key)
    );
  }

  private choose(column: SheetColumn, wanted: string | undefined): void {
    if (wanted === undefined || column.isChosen) return;
    column.isChosen = true;
    if (wanted === LEAVE_OUT) return;
    const { key } = (wanted !== NEW_FIELD && findColumn(this.fields, wanted)) || {};
    if (key !== undefined) return this.fill(column, key);
    if (wanted === NEW_FIELD) return this.declare(column);
    const fault = this.options.addsFields ? this.faultOfNew(wanted) : this.noField(wanted, '.');
    if (fault) this.say(column, 'error', fault);
    else this.declare(column, wanted);
  }

  private fill(column: SheetColumn, key: string): void {
    const rival = this.columns.find((one) => one.key === key);
    if (!rival) column.key = key;
    else {
      this.say(column, 'error', `Two columns are "${key}". Remove one, or give it another field.`);
      rival.key = undefined;
      rival.isChosen = column.isChosen = true;
    }
  }

  private guess(column: SheetColumn, isLoose: boolean): void {
    if (column.isChosen || column.key || column.misfit) return;
    const name = column.heading.endsWith(NOTE) ? column.heading : this.header.names[column.at]!;
    const field = findColumn(this.fields, isLoose ? (own(SYNONYMS, looseName(name)) ?? '') : name);
    if (!field || (isLoose && !this.isOpen(field.key))) return;
    if (this.columns.some((one) => one.isChosen && one.key === field.key)) return;
    if (this.fits(column, field)) this.fill(column, field.key);
    else column.misfit = field.key;
  }

  /** A few faulty cells are mistakes. If most are faulty, the column means something else. */
  private fits(column: SheetColumn, { field, key }: Column): boolean {
    if (key === 'extends' || (!this.isForeign && column.heading === key)) return true;
    // Feet are not what our speed counts in.
    if (column.unit && isNumberField(field) && field.ownName === undefined) return false;
    const reading = { decimal: this.decimal, coming: this.coming };
    const tidying = { hasUnit: !!column.unit, isForeign: true };
    const cells = given(column)
      .slice(0, MOST_TRIED)
      .map((cell) => tidied(this.findId, field, cell, tidying))
      .filter(Boolean);
    const faulty = cells.filter((cell) => {
      try {
        return void assertValid(
          this.sheet,
          { field, key },
          parseCell(field, cell, reading),
          reading,
        );
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        return !(error instanceof AmbiguousCell);
      }
    });
    return faulty.length < 2 || faulty.length * 2 <= cells.length;
  }

  private faultOfNew(key: string): string | undefined {
    const project = { files: this.files, catalog: this.sheet.catalog };
    if (this.columns.some((one) => one.key === key)) return `Two columns are "${key}".`;
    return newFieldFault(project, homeOf(project, this.sheet.kind).join('.'), key);
  }

  private declare(column: SheetColumn, wanted?: string): void {
    // A column that only repeats the rows' names refers to nothing.
    const isEcho = column.cells.every(
      (cell, row) => !cell || idOfName(cell) === idOfName(this.ids?.cells[row] ?? ''),
    );
    const findId = isEcho ? idFinderOf(this.sheet, new Set(), this.renamer) : this.findId;
    const guess = guessColumn(this.sheet.catalog, findId, given(column), this.decimal);
    const field: OwnField =
      guess.values && column.heading.endsWith(NOTE) ? { type: 'text' } : guess;
    const hasUnit = column.unit && isNumberField(fieldFor(field, ''));
    const heading = hasUnit ? `${column.heading} (${column.unit})` : column.heading;
    // A formula would take a stat of that name for it.
    const isFree = (key: string): boolean =>
      !this.faultOfNew(key) && !this.sheet.catalog.idsOf('stats').includes(key);
    column.key = wanted ?? keyFor(heading, isFree);
    column.declared = labeled(field, column.key, heading);
  }

  private noField(name: string, ending: string): string {
    const { catalog, kind } = this.sheet;
    const guess = didYouMean(
      name,
      this.fields.map(({ key }) => key),
    );
    return `"${name}" is not ${withArticle(nounFor(catalog.format, kind))} field${ending}${guess}`;
  }

  /** Gives a column that is still without a field a new one, or says that it is left out. */
  private finish(column: SheetColumn): void {
    const { heading, key, isChosen, misfit, at } = column;
    const [first] = given(column);
    if (!key && !isChosen && column !== this.ids && first !== undefined) {
      if (this.options.addsFields) this.declare(column);
      else if (!misfit)
        this.say(column, 'warning', this.noField(heading, ', so its column is left out.'));
      else
        this.say(
          column,
          'warning',
          `"${heading}" has values such as "${first}", which the field "${misfit}" does not take, so its column is left out.`,
        );
    }
    const field = this.fieldOf(column);
    if (!field || !isNumberField(field) || !given(column).some(noteOf)) return;
    const notes = columnAt(
      heading + NOTE,
      at,
      column.cells.map((cell) => cell && noteOf(cell)),
    );
    this.columns.splice(this.columns.indexOf(column) + 1, 0, notes);
    this.choose(notes, this.told(notes) ?? this.recalled(notes));
    this.guess(notes, false);
    this.finish(notes);
  }
}
