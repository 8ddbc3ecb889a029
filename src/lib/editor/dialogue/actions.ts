// The edits that a dialogue's graph makes. Each is one step of the history.
import type { KeyPath } from '../../model/data';
import { OPENING_LINE, type DialogueLine } from '../../model/definitions/characters';
import { unusedName } from '../../project/names';
import { YamlForm } from '../form/yaml-form';
import type { Opener } from '../panes/panes.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { lineAfter } from './graph';

const UNWRITTEN = '…';

export class DialogueActions {
  constructor(
    private readonly project: ProjectState,
    private readonly panes: Opener,
    private readonly id: string,
  ) {}

  /** Conditions and effects are edited in the character's form. */
  showInForm(...path: KeyPath): void {
    this.panes.open(
      { type: 'definition', kind: 'npcs', id: this.id },
      { path: ['dialogue', ...path] },
    );
  }

  type(path: KeyPath, words: string): void {
    this.form.set(['dialogue', ...path], words, true);
  }

  /** Any but the first needs a condition, and must stand before those that it takes the place of. */
  addOpening(): void {
    const { form } = this;
    const lines = form.shown(['dialogue']).value;
    if (!Array.isArray(lines) || lines.length === 0)
      return form.set(['dialogue', 0], { say: UNWRITTEN });
    form.set(['dialogue'], [OPENING_LINE, ...lines]);
  }

  addChoice(line: number): void {
    this.form.set(['dialogue', line, 'choices', this.lines[line]!.choices.length], {
      text: UNWRITTEN,
    });
  }

  removeChoice(line: number, choice: number): void {
    this.form.remove(['dialogue', line, 'choices', choice]);
  }

  /** The choices that led to it then end the talk. */
  removeLine(index: number): void {
    const { lines } = this;
    this.inOneStep('Remove a line of', () => {
      for (const [line, { choices }] of lines.entries())
        for (const [at, choice] of choices.entries())
          if (lineAfter(lines, choice) === index) this.link(line, at, -1);
      this.form.remove(['dialogue', index]);
    });
  }

  /** Has a choice lead to a line. The index after the last makes a new one, and -1 ends the talk. */
  lead(line: number, choice: number, to: number): void {
    this.inOneStep('Link a choice of', () => this.link(line, choice, to));
  }

  private link(line: number, choice: number, to: number): void {
    const path = ['dialogue', line, 'choices', choice, 'goto'];
    if (to < 0) return this.form.remove(path);
    const target = this.lines[to];
    const id =
      target?.id ??
      unusedName(
        'line',
        this.lines.flatMap((one) => one.id ?? []),
      );
    if (!target) this.form.set(['dialogue', to], { id, say: UNWRITTEN });
    else if (target.id === undefined) this.form.set(['dialogue', to, 'id'], id);
    this.form.set(path, id);
  }

  private inOneStep(verb: string, work: () => void): void {
    this.project.asOneStep(`${verb} ${this.id}`, { type: 'talk', id: this.id }, work);
  }

  private get lines(): DialogueLine[] {
    return this.project.checked.content.npcs[this.id]!.dialogue;
  }

  private get form(): YamlForm {
    return new YamlForm(this.project, this.project.checked.catalog.ofKind('npcs').get(this.id)!);
  }
}
