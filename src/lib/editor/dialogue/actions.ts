// Growing a dialogue from its tree. Each action opens what it made in the form.
import type { KeyPath } from '../../model/data';
import type { DialogueLine } from '../../model/definitions/characters';
import { unusedName } from '../../project/names';
import { YamlForm } from '../form/yaml-form';
import type { Pane } from '../panes/pane.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';

export class DialogueActions {
  constructor(
    private readonly project: ProjectState,
    private readonly pane: Pane,
    private readonly id: string,
  ) {}

  show(...path: KeyPath): void {
    this.pane.go(this.pane.place, { path: ['dialogue', ...path] });
  }

  addLine(): void {
    const index = this.lines.length;
    this.form.set(['dialogue', index], { say: '…' });
    this.show(index, 'say');
  }

  addChoice(line: number): void {
    const index = this.lines[line]!.choices.length;
    this.form.set(['dialogue', line, 'choices', index], { text: '…' });
    this.show(line, 'choices', index, 'text');
  }

  /** Makes a line for a choice to lead to. */
  addReply(line: number, choice: number): void {
    const { project, lines } = this;
    const id = unusedName(
      'reply',
      lines.flatMap((one) => one.id ?? []),
    );
    project.asOneStep(`Add a reply to ${this.id}`, this.pane.place, () => {
      this.form.set(['dialogue', lines.length], { id, say: '…' });
      this.form.set(['dialogue', line, 'choices', choice, 'goto'], id);
    });
    this.show(lines.length, 'say');
  }

  private get lines(): DialogueLine[] {
    return this.project.checked.content.npcs[this.id]!.dialogue;
  }

  private get form(): YamlForm {
    return new YamlForm(this.project, this.project.checked.catalog.ofKind('npcs').get(this.id)!);
  }
}
