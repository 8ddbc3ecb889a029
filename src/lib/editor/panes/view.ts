import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';
import type { RefTarget } from '../../model/fields';
import type { Format } from '../../model/format';
import type { Name } from '../../model/names';
import type { Renamer } from '../../model/renames';
import type { Command, Workspace } from '../palette/command';
import type { ProjectState } from '../workspace/project-state.svelte';

/** A symbol, or the thing whose own picture stands for a place. */
type Icon = LucideIcon | { kind: RefTarget; id: string };

/** A type of screen. A place, `P`, says which one of them a pane shows, as plain data. */
export interface View<P extends { type: string }> {
  type: P['type'];
  /** The steps of its URL after the project's id, unescaped. */
  encode(place: P): (string | number)[];
  /** Gives nothing for the URL of another view. */
  decode(steps: string[], format: Format): P | undefined;
  title(place: P): string;
  icon(place: P, project: ProjectState): Icon;
  component: Component<{ place: P }> | Component<Record<string, never>>;
  /** The component is made anew when this changes. */
  key?(place: P): string;
  /** The page of the manual that explains it. */
  manual(place: P): string;
  commands?(workspace: Workspace): Command[];
  /** Gives it a row at the top of the project tree. */
  inTree?: P;
  /** A project of data alone offers neither its row nor its commands. */
  isAboutPlay?: boolean;
  /** Whose problems that row shows. */
  owner?: string;
  /** What Rename and Find usages act on while it is open. */
  name?(place: P): Name;
  renamed?(place: P, rename: Renamer): P;
  /** The file that it edits, or `false` if that is gone. */
  file?(place: P, project: ProjectState): string | false;
  /** Files that it takes when they are dropped on the window. */
  drop?: { what: string; pattern: RegExp; take(place: P, file: File): unknown };
  /** It opens once, at the side, and nothing else opens in its pane. */
  isSidePane?: boolean;
  /** It stays mounted in a hidden tab, and must rest there by itself. */
  staysMounted?: boolean;
}

/** The URL of a view that has only one place. */
export const fixedUrl = <P extends { type: string }>(
  place: P,
): Pick<View<P>, 'type' | 'encode' | 'decode'> => ({
  type: place.type,
  encode: () => [place.type],
  decode: ([first]) => (first === place.type ? place : undefined),
});
