// The panes as tabs and splits. This is the only file that knows dockview.
import {
  createDockview,
  positionToDirection,
  type AddPanelPositionOptions,
  type DockviewApi,
  type DockviewGroupPanel,
  type SerializedDockview,
} from 'dockview';
import { createContext, untrack } from 'svelte';
import { Preference } from '../ui/preference.svelte';
import type { Pane } from './pane.svelte';
import type { Layout, Panes, Placement } from './panes.svelte';

/** Each fills an element, and gives what empties it. */
export interface Parts {
  content(target: HTMLElement, pane: Pane): () => void;
  tab(target: HTMLElement, pane: Pane): () => void;
  buttons(target: HTMLElement, group: string): () => void;
}

type Side = 'width' | 'height';

/** By a folded group's id, the side that was shrunk and how long it was. */
type Folds = Record<string, { side: Side; size: number }>;

const TAB_HEIGHT = 30;
const LEAST = 120;
const KEY_STEP = 60;

/** The game needs this much for its full layout, and gets it if that leaves room beside it. */
const SIDE_WIDTH = 640;
const ROOM_BESIDE = 490;

/** A group is a strip of tabs, with the pane of one of them below it. */
export class Dock implements Layout {
  readonly #panes: Panes;
  readonly #kept: Preference<{ grid?: SerializedDockview; folds?: Folds }>;
  /** Of the side panes, when they last had one other group beside them. */
  readonly #sideWidth = new Preference<number | undefined>('side-width', undefined);
  #api: DockviewApi | undefined;
  #folds = $state.raw<Folds>({});
  /** Where the link that is being dropped was let go. */
  #dropped: AddPanelPositionOptions | undefined;
  #isBuilding = false;

  /** Changes with the layout, after which elements may have been moved. */
  version = $state(0);

  constructor(panes: Panes, project: string) {
    this.#panes = panes;
    this.#kept = new Preference(`layout:${project}`, {});
  }

  /** Lays the panes out in an element until the returned function is called. */
  start(element: HTMLElement, parts: Parts): () => void {
    const api = (this.#api = this.#create(element, parts));
    api.layout(element.clientWidth, element.clientHeight);
    this.#restore(api);
    this.#panes.layout = this;
    const listeners = [
      api.onDidActivePanelChange(({ panel }) => {
        const pane = this.#paneOf(panel?.id);
        if (pane && !this.#isBuilding) this.#panes.activate(pane);
        this.#sync();
      }),
      api.onDidRemovePanel(({ id }) =>
        queueMicrotask(() => {
          const pane = this.#paneOf(id);
          if (pane && !api.getPanel(id)) this.#panes.close(pane);
        }),
      ),
      // What is left must not all be folded, nor be folded along the wrong side.
      api.onDidRemoveGroup(() => queueMicrotask(() => this.#unfoldAll())),
      api.onDidMovePanel(() => this.#unfoldAll()),
      api.onDidMaximizedGroupChange(() => this.#sync()),
      api.onDidLayoutChange(() => (this.#sync(), this.#save())),
      ...this.#takeLinks(api, element),
    ];
    return () => {
      for (const listener of listeners) listener.dispose();
      this.#api = this.#panes.layout = undefined;
      api.dispose();
    };
  }

  add(pane: Pane, placement: Placement, near: Pane): void {
    const api = this.#api;
    if (!api) return;
    api.exitMaximizedGroup();
    api.addPanel({
      id: pane.id,
      component: 'pane',
      title: this.#panes.views.titleOf(pane.place),
      position: this.#dropped ?? this.#positionOf(placement, near),
    });
    const group = this.#groupOf(pane);
    if (placement === 'side' && group?.size === 1 && api.groups.length === 2) {
      const width = this.#sideWidth.value ?? Math.max(SIDE_WIDTH, api.width / 2);
      group.api.setSize({
        width: Math.min(width, Math.max(api.width / 2, api.width - ROOM_BESIDE)),
      });
    }
    this.reveal(pane);
  }

  reveal(pane: Pane): void {
    const panel = this.#api?.getPanel(pane.id);
    if (!panel) return;
    if (!panel.api.isMaximized()) this.#api?.exitMaximizedGroup();
    this.#unfold(panel.group);
    if (panel.group.activePanel !== panel) panel.api.setActive();
    else if (!panel.group.api.isActive) panel.group.api.setActive();
    this.#sync();
  }

  remove(pane: Pane): void {
    this.#api?.getPanel(pane.id)?.api.close();
  }

  setTitle(pane: Pane, title: string): void {
    this.#api?.getPanel(pane.id)?.api.setTitle(title);
  }

  /** The pane in front in a group. */
  frontOf(group: string): Pane | undefined {
    void this.version;
    return this.#paneOf(this.#api?.getGroup(group)?.activePanel?.id);
  }

  get isSplit(): boolean {
    void this.version;
    return (this.#api?.groups.length ?? 0) > 1;
  }

  isFolded(pane: Pane): boolean {
    return (this.#groupOf(pane)?.id ?? '') in this.#folds;
  }

  isEnlarged(pane: Pane): boolean {
    void this.version;
    return this.#groupOf(pane)?.api.isMaximized() ?? false;
  }

  toggleEnlarged(pane: Pane): void {
    if (this.isEnlarged(pane)) return this.#api?.exitMaximizedGroup();
    this.reveal(pane);
    if (this.isSplit) this.#groupOf(pane)?.api.maximize();
  }

  /** Shrinks a pane's group to its tabs, or back. */
  toggleFolded(pane: Pane): void {
    const group = this.#groupOf(pane);
    if (!group || this.isFolded(pane)) return this.reveal(pane);
    this.#api?.exitMaximizedGroup();
    const side = this.#sideOf(group);
    const open = this.#neighborsOf(group).find(({ id }) => !(id in this.#folds));
    if (!open) return;
    this.#folds = { ...this.#folds, [group.id]: { side, size: group.api[side] } };
    this.#shrink(group, side);
    if (group.api.isActive) this.#focus(open);
    this.#sync();
  }

  resize(pane: Pane, direction: 1 | -1): void {
    const group = this.#groupOf(pane);
    const side = group && this.#sideOf(group);
    if (side) group.api.setSize({ [side]: group.api[side] + direction * KEY_STEP });
  }

  /** Into the group on that side, or else into a new one there. */
  move(pane: Pane, direction: 'left' | 'right' | 'up' | 'down'): void {
    const panel = this.#api?.getPanel(pane.id);
    if (!panel) return;
    const next = this.#api?.adjacentGroupInDirection(panel.group, direction);
    const position = ({ left: 'left', right: 'right', up: 'top', down: 'bottom' } as const)[
      direction
    ];
    if (next) panel.api.moveTo({ group: next as DockviewGroupPanel });
    else if (panel.group.size > 1) panel.api.moveTo({ group: panel.group, position });
    this.#focus(panel.group);
  }

  stepGroup(step: 1 | -1): void {
    this.#api?.exitMaximizedGroup();
    const corner = ({ element }: DockviewGroupPanel) => element.getBoundingClientRect();
    const groups = (this.#api?.groups ?? []).toSorted(
      (a, b) => corner(a).left - corner(b).left || corner(a).top - corner(b).top,
    );
    const at = groups.findIndex(({ api }) => api.isActive);
    const next = groups.at((at + step) % groups.length);
    if (next) this.#focus(next);
  }

  stepTab(step: 1 | -1): void {
    const group = this.#api?.activeGroup;
    if (!group) return;
    const at = group.panels.findIndex((panel) => panel === group.activePanel);
    group.panels.at((at + step) % group.size)?.api.setActive();
    this.#focus(group);
  }

  /** Puts the keyboard on the active pane's tab. */
  focusActive(): void {
    if (this.#api?.activeGroup) this.#focus(this.#api.activeGroup);
  }

  #focus(group: DockviewGroupPanel): void {
    if (!group.api.isActive) group.api.setActive();
    group.element.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
  }

  #create(element: HTMLElement, parts: Parts): DockviewApi {
    const part = (name: string, fill: (target: HTMLElement) => (() => void) | undefined) => {
      const target = Object.assign(document.createElement('div'), { className: name });
      let empty: (() => void) | undefined;
      return { element: target, init: () => void (empty = fill(target)), dispose: () => empty?.() };
    };
    const ofPane = (name: 'content' | 'tab', id: string) => {
      const pane = this.#paneOf(id);
      return part(`pane-${name}`, (target) => pane && parts[name](target, pane));
    };
    return createDockview(element, {
      theme: { name: 'delvewright', className: 'dock-theme' },
      disableFloatingGroups: true,
      disableTabsOverflowList: true,
      dropSizing: 'distribute',
      // Its own announcements would be a second status line, and would read ids aloud.
      announcements: false,
      defaultTabComponent: 'pane',
      createComponent: ({ id }) => ofPane('content', id),
      createTabComponent: ({ id }) => ofPane('tab', id),
      createRightHeaderActionComponent: ({ id }) =>
        part('pane-buttons', (target) => parts.buttons(target, id)),
    });
  }

  /** A layout that cannot be read, or is not of these panes, gives way to plain tabs. */
  #restore(api: DockviewApi): void {
    const { grid, folds = {} } = this.#kept.value;
    const { all, current } = this.#panes;
    this.#isBuilding = true;
    try {
      if (grid) api.fromJSON(grid);
    } catch {
      api.clear();
    }
    for (const panel of api.panels) if (!this.#paneOf(panel.id)) panel.api.close();
    this.#folds = Object.fromEntries(Object.entries(folds).filter(([id]) => api.getGroup(id)));
    for (const group of api.groups) {
      const fold = this.#folds[group.id];
      if (fold) this.#shrink(group, fold.side);
    }
    for (const pane of all)
      if (!api.getPanel(pane.id))
        this.add(pane, this.#panes.isAtSide(pane) ? 'side' : 'tab', current);
    this.reveal(current);
    this.#isBuilding = false;
  }

  /** A link to a place can be dropped among the tabs, or on a pane's edge. */
  #takeLinks(api: DockviewApi, element: HTMLElement): { dispose(): void }[] {
    let dragged: string | undefined;
    const { ownerDocument } = element;
    const note = ({ type, target }: Event): void => {
      dragged =
        type === 'dragstart' && target instanceof Element ? target.closest('a')?.href : undefined;
    };
    const listening = new AbortController();
    for (const type of ['dragstart', 'dragend'])
      ownerDocument.addEventListener(type, note, { signal: listening.signal });
    return [
      { dispose: () => listening.abort() },
      api.onUnhandledDragOver((event) => {
        // A map takes what is dropped on it.
        const isTaken = (event.nativeEvent.target as Element).closest('[data-takes-drops]');
        if (!isTaken && this.#panes.placeAt(dragged ?? '')) event.accept();
      }),
      api.onDidDrop(({ group, position }) => {
        const place = this.#panes.placeAt(dragged ?? '');
        if (!place) return;
        const direction = positionToDirection(position);
        this.#dropped = group ? { referenceGroup: group, direction } : { direction };
        this.#panes.add(place, 'tab');
        this.#dropped = undefined;
      }),
    ];
  }

  #positionOf(placement: Placement, near: Pane): AddPanelPositionOptions | undefined {
    if (placement === 'start') return { direction: 'left' };
    if (placement === 'side') {
      const referenceGroup = this.#sideGroup;
      return referenceGroup ? { referenceGroup } : { direction: 'right' };
    }
    const referenceGroup = this.#groupOf(near);
    return (
      referenceGroup && { referenceGroup, direction: placement === 'tab' ? 'within' : placement }
    );
  }

  get #sideGroup(): DockviewGroupPanel | undefined {
    const isAtSide = ({ id }: { id: string }): boolean => {
      const pane = this.#paneOf(id);
      return pane !== undefined && this.#panes.isAtSide(pane);
    };
    return this.#api?.groups.find(({ panels }) => panels.length > 0 && panels.every(isAtSide));
  }

  #paneOf(id: string | undefined): Pane | undefined {
    return this.#panes.all.find((pane) => pane.id === id);
  }

  #groupOf(pane: Pane): DockviewGroupPanel | undefined {
    return this.#api?.getPanel(pane.id)?.group;
  }

  /** Those in the same row or column. */
  #neighborsOf(group: DockviewGroupPanel): DockviewGroupPanel[] {
    const split = group.element.closest('.dv-split-view-container');
    return (this.#api?.groups ?? []).filter(
      (other) => other !== group && split?.contains(other.element),
    );
  }

  /** The side that it shares out with its neighbors. */
  #sideOf({ element }: DockviewGroupPanel): Side {
    return element.closest('.dv-split-view-container')?.matches('.dv-vertical')
      ? 'height'
      : 'width';
  }

  #shrink({ api }: DockviewGroupPanel, side: Side): void {
    if (side === 'width') api.setHeaderPosition('left');
    api.setConstraints(
      side === 'width'
        ? { minimumWidth: TAB_HEIGHT, maximumWidth: TAB_HEIGHT }
        : { minimumHeight: TAB_HEIGHT, maximumHeight: TAB_HEIGHT },
    );
    api.setSize({ [side]: TAB_HEIGHT });
  }

  #unfold({ id, api }: DockviewGroupPanel): void {
    const { [id]: fold, ...others } = this.#folds;
    if (!fold) return;
    this.#folds = others;
    const most = Number.MAX_SAFE_INTEGER;
    api.setHeaderPosition('top');
    api.setConstraints({
      minimumWidth: LEAST,
      minimumHeight: LEAST,
      maximumWidth: most,
      maximumHeight: most,
    });
    api.setSize({ [fold.side]: fold.size });
  }

  #unfoldAll(): void {
    for (const group of this.#api?.groups ?? []) this.#unfold(group);
    this.#sync();
  }

  #sync(): void {
    untrack(() => {
      for (const pane of this.#panes.all) {
        const group = this.#groupOf(pane);
        if (!group) continue;
        const isCovered = this.#api?.hasMaximizedGroup() && !group.api.isMaximized();
        pane.setVisible(group.activePanel?.id === pane.id && !isCovered && !this.isFolded(pane));
      }
      this.version++;
    });
  }

  #save(): void {
    // To write an enlarged layout, dockview takes it apart and back, which is a change in turn.
    if (!this.#api || this.#api.hasMaximizedGroup()) return;
    this.#kept.value = { grid: this.#api.toJSON(), folds: this.#folds };
    const side = this.#sideGroup;
    const isPair = this.#api.groups.length === 2 && Object.keys(this.#folds).length === 0;
    if (side && isPair && this.#sideOf(side) === 'width') this.#sideWidth.value = side.api.width;
  }
}

export const [useDock, provideDock] = createContext<Dock>();
