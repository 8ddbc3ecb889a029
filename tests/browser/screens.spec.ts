import { expect } from '@playwright/test';
import { SCREENS, show } from '../support/screens';
import { expectAccessible, test } from './workspace';

test.use({ viewport: { width: 1280, height: 720 } });

test('axe finds nothing serious on the screens that no other journey checks', async ({
  page,
  editor,
}) => {
  test.slow();
  for (const [sample, screens] of Object.entries(SCREENS)) {
    await editor.openSample(sample);
    for (const [index, screen] of screens.entries()) {
      await test.step(Object.values(screen).join(), async () => {
        await show(page, editor.goTo, screen);
        await expect(page.getByRole('main')).not.toContainText(/undefined|NaN|\[object /);
        await expectAccessible(page, { withTree: index === 0 });
      });
    }
  }
});
