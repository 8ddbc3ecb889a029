<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isDataOnly } from '../../content/data-only';
  import type { Files } from '../../content/files';
  import { DAYS_KEPT_DELETED } from '../../storage/project-library';
  import { toZip } from '../../storage/zip';
  import { counted } from '../../text/grammar';
  import { filesOf, library } from '../library';
  import { isFolder } from '../open-folder';
  import Dialog from '../ui/Dialog.svelte';
  import { download, fileStem } from '../ui/download';
  import Loading from '../ui/Loading.svelte';
  import Menu from '../ui/Menu.svelte';
  import { timeOf } from '../ui/time';
  import { asNewGame, attempt, deleteProject, openInEditor } from './actions';
  import GamePicture from './GamePicture.svelte';
  import { summaryOf } from './summaries';
  import type { Summary } from './summary';

  interface Props {
    id: string;
    changedAt?: number;
    /** Called when it has been duplicated or deleted. */
    onchange?: () => void;
  }

  const { id, changedAt, onchange }: Props = $props();
  let isDeleting = $state(false);

  const read = async (files: Files) => ({ files, summary: await summaryOf(files) });

  const sizesOf = ({ content: { monsters, items, levels } }: Summary) =>
    Object.keys({ ...monsters, ...items }).length === 0
      ? counted(levels?.length ?? 0, 'level')
      : `${counted(Object.keys(monsters).length, 'monster')} · ${counted(Object.keys(items).length, 'item')}`;

  const menuFor = (files: Files, title: string) => [
    {
      label: 'Download as a zip',
      icon: Download,
      run: () => download(`${fileStem(title)}.zip`, toZip(files)),
    },
    {
      label: 'Duplicate',
      icon: Copy,
      run: () => attempt('duplicate it', () => library.create(asNewGame(files)).then(onchange)),
    },
    { label: 'Delete', icon: Trash, run: () => (isDeleting = true) },
  ];
</script>

{#await filesOf(id).then(read)}
  <li class="awaited"><Loading what="a game" /></li>
{:then { files, summary }}
  {const content = $derived(summary?.content)}
  {const title = $derived(content?.title || 'Untitled')}
  <li aria-label={title}>
    <div class="picture">
      {#if summary}<GamePicture {summary} />{/if}
    </div>
    <div class="words">
      <h3 class="clip">{title}</h3>
      {#if content?.description}<p class="description">{content.description}</p>{/if}
      <p class="muted">
        {summary ? sizesOf(summary) : 'It could not be checked'}
        {#if isFolder(id)}· in a folder on disk{/if}
      </p>
      {#if changedAt}<p class="muted">{timeOf(changedAt)}</p>{/if}
    </div>
    <div class="actions">
      {#if !content || !isDataOnly(content)}
        <a class="button primary" href="#/play/{id}"><Play size={13} fill="currentColor" /> Play</a>
      {/if}
      <button class="button" onclick={() => openInEditor(id)}><Pencil size={13} /> Edit</button>
      {#if changedAt}<Menu
          icon={Ellipsis}
          label="More for {title}"
          items={menuFor(files, title)}
        />{/if}
    </div>
    {#if isDeleting}
      <Dialog
        title="Delete {title}?"
        action="Delete"
        isDangerous
        onsubmit={() => attempt('delete it', () => deleteProject(id, title, onchange))}
        onclose={() => (isDeleting = false)}
      >
        <p>You can bring it back from this page for {DAYS_KEPT_DELETED} days.</p>
      </Dialog>
    {/if}
  </li>
{:catch error}
  {#if !isFolder(id)}<li><p class="words error">{error.message}</p></li>{/if}
{/await}

<style>
  li {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  .awaited {
    min-height: 310px;
  }

  .picture {
    height: 168px;
    background: var(--stage);
  }

  .words {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 4px;
    padding: 12px 14px;
  }

  h3 {
    font: 600 17px var(--display);
  }

  .description {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .actions {
    display: flex;
    gap: 5px;
    padding: 0 4px 14px 14px;
  }

  .actions > :global(.icon-button) {
    margin-left: auto;
  }
</style>
