<script lang="ts">
  import pages from 'virtual:manual';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Loading from '../ui/Loading.svelte';
  import Logo from '../ui/Logo.svelte';
  import ThemeSwitch from '../ui/ThemeSwitch.svelte';
  import { manualUrl } from './address';
  import Article from './Article.svelte';

  const { name, section }: { name: string; section?: string } = $props();
  const open = $derived(pages.find((page) => page.name === name));
  const loading = $derived(open?.load());
</script>

<svelte:head><title>{open?.title ?? 'Manual'} · Delvewright</title></svelte:head>

{#if loading}
  <div class="manual">
    <header class="bar">
      <a class="button quiet" href="#/"><Logo size={22} /> All projects</a>
      <span class="grow"></span>
      <ThemeSwitch />
    </header>
    <nav aria-label="Manual">
      {#each pages as page, index (page.name)}
        {#if page.group !== pages[index - 1]?.group}<p class="heading">{page.group}</p>{/if}
        <a class="option" href={manualUrl(page.name)} aria-current={page === open && 'page'}>
          {page.title}
        </a>
        {#if page === open}
          {#await loading.catch(() => undefined) then loaded}
            {#each loaded?.sections ?? [] as { id, title } (id)}
              <a class="option section muted" href={manualUrl(name, id)}>{title}</a>
            {/each}
          {/await}
        {/if}
      {/each}
    </nav>
    {#await loading}
      <Loading what="the page" />
    {:then { html }}
      {#key html}<Article {html} {section} />{/key}
    {:catch}
      <p class="empty error" role="alert">This page could not be fetched. Reload to try again.</p>
    {/await}
  </div>
{:else}
  <DeadEnd message="The manual has no such page.">
    <a class="button" href={manualUrl()}>Open the manual</a>
  </DeadEnd>
{/if}

<style>
  .manual {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 240px minmax(0, 1fr);
    height: 100dvh;
  }

  header {
    grid-column: 1 / -1;
    min-height: 44px;
    padding: 0 8px 0 2px;
  }

  nav {
    padding: 8px;
    overflow: auto;
    border-right: 1px solid var(--line);
  }

  .heading {
    margin: 12px 8px 4px;
  }

  .option {
    text-decoration: none;
  }

  .option:not(.section) {
    color: inherit;
  }

  .section {
    padding-left: 22px;
  }

  @media (width < 720px) {
    .manual {
      grid-template: auto 120px minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
