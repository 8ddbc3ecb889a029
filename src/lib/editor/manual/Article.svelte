<script lang="ts">
  const { html, section }: { html: string; section?: string } = $props();
  let main: HTMLElement;

  $effect(() => {
    const heading = section ? document.getElementById(section) : null;
    if (heading) heading.scrollIntoView();
    else main.scrollTo(0, 0);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<main bind:this={main} tabindex="0">
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- built from docs/, never from a project -->
  <article>{@html html}</article>
</main>

<style>
  main {
    overflow: auto;
    background: var(--panel);
  }

  article {
    max-width: 880px;
    margin: auto;
    padding: 28px 24px 64px;
    font-size: 15px;
    line-height: 1.6;
  }

  article :global {
    h1 {
      font: 600 30px/1.2 var(--display);
    }

    h2 {
      font: 600 22px/1.2 var(--display);
    }

    h2,
    h3 {
      margin-top: 1.5em;
      scroll-margin-top: 16px;
    }

    p,
    pre,
    ol,
    ul,
    .table {
      margin: 0.8em 0;
    }

    ol,
    ul {
      padding-left: 1.6em;
      list-style: revert;
    }

    li {
      margin: 0.3em 0;
    }

    img {
      max-width: 100%;
      height: auto;
      border: 1px solid var(--line-strong);
      border-radius: 8px;
    }

    pre {
      padding: 12px 14px;
      border: 1px solid var(--line);
      border-radius: 8px;
      background: var(--input);
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }

    code {
      font-size: 0.86em;
    }

    :not(pre) > code {
      padding: 1px 4px;
      border-radius: 4px;
      background: var(--hover);
    }

    .table {
      overflow-x: auto;
    }

    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 14px;
    }

    th,
    td {
      padding: 6px 14px 6px 0;
      border-bottom: 1px solid var(--line);
      text-align: start;
      vertical-align: top;
    }
  }
</style>
