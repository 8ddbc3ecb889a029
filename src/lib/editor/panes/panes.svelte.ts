import { createContext } from 'svelte';
import { positionsIn, type Position, type Problem } from '../../content/problem';
import type { Renamer } from '../../model/renames';
import type { Transaction } from '../../project/transaction';
import {
  GAME,
  isSamePlace,
  placeOfOwner,
  urlOfProject,
  type Focus,
  type Place,
} from '../workspace/place';
import { originOf, type ProjectState } from '../workspace/project-state.svelte';
import { Pane } from './pane.svelte';
import type { ViewRegistry } from './registry';

/** Where a new pane goes: among the current one's tabs, next to it, or at an edge of them all. */
export type Placement = 'tab' | 'right' | 'below' | 'start' | 'side';

/** What lays the panes out on the screen. */
export interface Layout {
  add(pane: Pane, placement: Placement, near: Pane): void;
  reveal(pane: Pane): void;
  remove(pane: Pane): void;
}

/** What each pane shows, as an entry of the browser's history keeps it, and a reload. */
export interface Shown {
  /** By the pane's id. */
  addresses: Record<string, string>;
  current: string;
}

/** All that most callers need of the panes. */
export type Opener = Pick<Panes, 'place' | 'open' | 'showProblem' | 'closeGone'>;

/** The open panes, which of them is being worked in, and in which one a place is to be shown. */
export class Panes {
  readonly #project: ProjectState;
  readonly #onmove: (replace: boolean) => void;
  readonly #renames: Renamer[] = [];
  #all: readonly Pane[];
  #current: Pane;
  #active: Pane;

  layout: Layout | undefined;

  /** `onmove` is told whenever the URL should change. */
  constructor(
    project: ProjectState,
    readonly views: ViewRegistry,
    shown: Shown | undefined,
    onmove: (replace: boolean) => void,
  ) {
    this.#project = project;
    this.#onmove = onmove;
    const kept = Object.entries(shown?.addresses ?? {}).map(([id, address]) =>
      this.#make(views.decode(address), id),
    );
    const main = kept.filter((pane) => !this.isAtSide(pane));
    const current = main.find(({ id }) => id === shown?.current) ?? main[0] ?? this.#make(GAME);
    this.#all = $state.raw(kept.includes(current) ? kept : [current, ...kept]);
    this.#current = $state.raw(current);
    this.#active = $state.raw(current);
    project.watchRenames((rename) => {
      this.#renames.push(rename);
      for (const pane of this.#all) {
        const place = views.of(pane.place).renamed?.(pane.place, rename);
        if (place) pane.go(place, undefined, { replace: true });
      }
    });
  }

  get all(): readonly Pane[] {
    return this.#all;
  }

  /** The one that was last clicked or typed in. */
  get active(): Pane {
    return this.#active;
  }

  /** The same, but never a side pane. The URL and the tree show its place. */
  get current(): Pane {
    return this.#current;
  }

  get place(): Place {
    return this.#current.place;
  }

  get shown(): Shown {
    const addresses = this.#all.map(({ id, place }) => [id, this.views.encode(place)]);
    return { addresses: Object.fromEntries(addresses), current: this.#current.id };
  }

  get hasPending(): boolean {
    return this.#all.some(({ pending }) => pending !== undefined);
  }

  urlOf(place: Place): string {
    return urlOfProject(this.#project.id) + this.views.encode(place);
  }

  /** Nothing, if it leads out of this project's workspace. */
  placeAt(url: string): Place | undefined {
    const [, address] = url.split(urlOfProject(this.#project.id));
    return address ? this.views.decode(address) : undefined;
  }

  isAtSide({ place }: Pick<Pane, 'place'>): boolean {
    return this.views.of(place).isSidePane === true;
  }

  /** Whether a view is on the screen. */
  shows(type: Place['type']): boolean {
    return this.#all.some(({ place, isVisible }) => isVisible && place.type === type);
  }

  /** Shows a place where it is open, or else where its like is on the screen, or else in the current pane. */
  open(place: Place, focus?: Focus, { replace = false } = {}): void {
    const isAtSide = this.isAtSide({ place });
    const all = [this.#current, ...this.#all];
    const same = all.filter((pane) => isSamePlace(pane.place, place));
    const pane =
      same.find(({ isVisible }) => isVisible) ??
      same[0] ??
      all.find((one) => one.place.type === place.type && (one.isVisible || isAtSide));
    if (!pane && isAtSide) this.add(place, 'side');
    else this.#moving(replace, () => this.#showIn(pane ?? this.#current, place, focus));
  }

  /** Opens a place in a new pane. A side pane that is open already is only shown. */
  add(place: Place, placement: Placement): void {
    if (this.isAtSide({ place }) && this.#all.some((pane) => pane.place.type === place.type))
      return this.open(place);
    const pane = this.#make(place);
    const near = this.#current;
    this.#moving(false, () => {
      this.#all = [...this.#all, pane];
      this.#activate(pane);
      this.layout?.add(pane, placement, near);
    });
  }

  /** Notes that the designer has turned to a pane. */
  activate(pane: Pane): void {
    if (pane !== this.#active) this.#moving(true, () => this.#activate(pane));
  }

  /** One pane always stays for things to open in. */
  close(pane: Pane): void {
    if (!this.#all.includes(pane)) return;
    pane.finishPending();
    const main = this.#all.filter((one) => one !== pane && !this.isAtSide(one));
    this.#moving(true, () => {
      const next = main.find(({ isVisible }) => isVisible) ?? main[0] ?? this.#make(GAME);
      this.#all = [...this.#all.filter((one) => one !== pane), ...(main.length > 0 ? [] : [next])];
      const wasActive = this.#active === pane;
      if (this.#current === pane) this.#current = next;
      if (wasActive) this.#active = this.#current;
      const { active } = this;
      // The layout turns to a neighbor of the tab that goes, which is right only if that was in use.
      this.layout?.remove(pane);
      if (!wasActive) this.#showIn(active, active.place);
      if (main.length === 0) this.layout?.add(next, 'start', next);
    });
  }

  closeView(type: Place['type']): void {
    for (const pane of this.#all) if (pane.place.type === type) this.close(pane);
  }

  /** Closes the tabs of things that have been deleted. */
  closeGone(): void {
    for (const pane of this.#all) if (this.fileOf(pane.place) === false) this.close(pane);
  }

  /** Follows the URL, as after Back or a reload. `then` is what the panes showed at that URL. */
  arriveAt(place: Place | undefined, then?: Shown): void {
    this.finishPending();
    for (const pane of this.#all) {
      const address = then?.addresses[pane.id];
      const earlier = address === undefined ? undefined : this.views.decode(address);
      if (!earlier || this.isAtSide(pane) || this.isAtSide({ place: earlier })) continue;
      if (pane.id === then?.current) this.#showIn(pane, this.#renamed(earlier));
      else pane.show(this.#renamed(earlier));
    }
    const wanted = place && this.#renamed(place);
    if (wanted && !isSamePlace(wanted, this.place)) this.open(wanted, undefined, { replace: true });
    this.#onmove(true);
  }

  showProblem({ owner, file, line, column, path, cell }: Problem): void {
    const place = placeOfOwner(this.#project.format, owner ?? file, file);
    // Of two definitions with one id, only the first has a form.
    const isElsewhere = this.fileOf(place) !== file;
    this.open(isElsewhere ? { type: 'file', path: file } : place, {
      position: { line, column },
      path,
      cell,
    });
  }

  /** The file that a place edits: `false` if that is gone, and nothing if it edits no one file. */
  fileOf(place: Place): string | false | undefined {
    return this.views.of(place).file?.(place, this.#project);
  }

  finishPending(): void {
    for (const pane of this.#all) pane.finishPending();
  }

  undo(): void {
    if (this.#dropPending()) this.travelTo(this.#project.history.position - 1);
  }

  redo(): void {
    this.travelTo(this.#project.history.position + 1);
  }

  /** Undoes or redoes until `position` steps are in effect, and shows the last that changed. */
  travelTo(position: number): void {
    this.#dropPending();
    const last = this.#project.travelTo(position);
    if (last) this.#showChange(last);
  }

  /** The browser's history still has things by the names that they had then. */
  #renamed(place: Place): Place {
    if (this.#renames.length === 0 || this.fileOf(place) !== false) return place;
    const view = this.views.of(place);
    return this.#renames.reduce((now, rename) => view.renamed?.(now, rename) ?? now, place);
  }

  /** Returns whether undo should go on into the history. */
  #dropPending(): boolean {
    return this.#all.map((pane) => pane.takePending()?.drop()).every((goesOn) => goesOn !== false);
  }

  #showChange(step: Transaction): void {
    const [change] = step.changes;
    if (!change) return;
    const origin = this.#renamed(originOf(step) ?? GAME);
    const text = this.#project.text(change.path) ?? '';
    const position = change.type === 'splice' ? positionsIn(text)(change.from) : undefined;
    // If the step retyped a definition's id, the definition on that line has another now.
    const isLost = origin.type === 'definition' && this.fileOf(origin) === false;
    const retyped = isLost ? this.#definitionAt(change.path, position) : [];
    const candidates: Place[] = [origin, ...retyped, { type: 'file', path: change.path }];
    const place = candidates.find((one) => this.fileOf(one) !== false) ?? GAME;
    this.open(place, {
      position: this.fileOf(place) === change.path ? position : undefined,
      isQuiet: true,
    });
  }

  #definitionAt(file: string, position: Position | undefined): Place[] {
    return this.#project.checked.catalog.definitions
      .filter(
        (one) => one.file === file && one.place({ path: [], message: '' }).line === position?.line,
      )
      .map(({ kind, id }) => ({ type: 'definition', kind, id }));
  }

  #showIn(pane: Pane, place: Place, focus?: Focus): void {
    this.#activate(pane);
    this.layout?.reveal(pane);
    pane.show(place, focus);
  }

  #activate(pane: Pane): void {
    for (const other of this.#all) if (other !== pane) other.finishPending();
    this.#active = pane;
    if (!this.isAtSide(pane)) this.#current = pane;
  }

  /** Only a change of the current pane or its place is worth an entry in the browser's history. */
  #moving(replace: boolean, work: () => void): void {
    const { current, place } = this;
    work();
    if (current !== this.current || place !== this.place) this.#onmove(replace);
  }

  #make(place: Place, id = Math.random().toString(36).slice(2)): Pane {
    return new Pane(id, place, {
      moved: (replace) => this.#onmove(replace),
      resumeTyping: () => this.#project.resumeTyping(),
    });
  }
}

export const [usePanes, providePanes] = createContext<Panes>();
