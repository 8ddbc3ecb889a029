import Link from '@lucide/svelte/icons/link-2';
import Search from '@lucide/svelte/icons/search';
import { ownPart, type Name } from '../../model/names';
import { targetsOf } from '../../names/spans';
import type { View } from '../panes/view';
import { textCursor } from '../yaml/names';
import SearchView from './SearchView.svelte';
import UsagesView from './UsagesView.svelte';

export const searchView: View<{ type: 'search'; query: string }> = {
  type: 'search',
  encode: ({ query }) => ['search', query],
  decode: ([type, ...query]) => (type === 'search' ? { type, query: query.join('/') } : undefined),
  title: () => 'Search',
  icon: () => Search,
  component: SearchView,
  manual: () => 'names',
  commands: ({ panes }) => [
    {
      label: 'Search all text',
      keys: ['Ctrl+Shift+F'],
      menu: 'Edit',
      words: 'find in files grep',
      run() {
        const last = 'query' in panes.place ? panes.place.query : '';
        panes.open({ type: 'search', query: textCursor()?.selected ?? last }, {});
      },
    },
  ],
};

export const usagesView: View<{ type: 'usages'; name: Name }> = {
  type: 'usages',
  encode: ({ name }) => ['usages', name.to, name.id],
  decode([type, target, ...id], format) {
    const to = [...targetsOf(format), 'entries' as const].find((one) => one === target);
    return type === 'usages' && to ? { type, name: { to, id: id.join('/') } } : undefined;
  },
  title: ({ name }) => `Usages of ${ownPart(name)}`,
  icon: () => Link,
  component: UsagesView,
  manual: () => 'names',
  name: ({ name }) => name,
  renamed({ type, name }, rename) {
    const list = name.id.slice(0, name.id.length - ownPart(name).length);
    return { type, name: { to: name.to, id: list + rename(name.to, name.id) } };
  },
};
