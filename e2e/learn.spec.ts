import { BOTH_THEMES, expectAccessible } from './accessibility.ts';
import { secondTab } from './app-steps.ts';
import { gates } from './bench-steps.ts';
import { downloaded, expect, openStudio, openText, test } from './fixtures.ts';

const feedback = (page) => page.getByRole('region', { name: 'Feedback' });
const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
const press = (page, name) => page.getByRole('main').getByRole('button', { name }).click();
const field = (page, name) => page.getByRole('form', { name: 'Action' }).getByLabel(name);

async function begin(page, title, fragment = '') {
  await openStudio(page, `screen=learn${fragment}`);
  await press(page, title);
}

/** Picks the choices, submits the action in the form, and checks the verdict. */
async function predict(page, choices, verdict) {
  await expect(page.getByRole('button', { name: 'Submit the action' })).toBeDisabled();
  for (const choice of choices) await page.getByRole('region', { name: 'Question' }).getByLabel(choice).check();
  await press(page, 'Submit the action');
  await expect(feedback(page)).toContainText(verdict === 'right' ? 'You predicted it' : 'Not what you predicted');
}

async function finish(page, tally) {
  await press(page, 'Finish');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(`${tally} right the first time`);
}

test('lesson 1: a commit, with progress that survives a reload and a run to hand in', async ({ page }) => {
  await begin(page, 'A commit, and what it changes');
  await predict(page, ['Rolled back'], 'wrong');
  await press(page, 'Try again');
  await predict(page, ['Committed'], 'right');
  await press(page, 'Next question');
  await predict(page, ['contents', 'clock', 'ledger'], 'right');

  await page.reload();
  await expect(feedback(page)).toContainText('You predicted it');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '4');
  await press(page, 'Next question');
  await predict(page, ['It stays the same'], 'wrong');
  await expect(feedback(page)).toContainText('29.8 mL');
  await finish(page, '1 of 3');

  await page.getByLabel('Your name').fill('Student 7');
  const { name, text } = await downloaded(page, () => press(page, 'Download my run'));
  const lines = text.trim().split('\n').map(JSON.parse);
  expect(name).toMatch(/^student-7-.*\.jsonl$/i);
  expect([lines[0].agent, lines.at(-1).steps]).toEqual(['Student 7', 5]);
  await press(page, 'All lessons');
  await expect(page.getByRole('listitem').filter({ hasText: 'A commit, and' })).toContainText('Complete');
  await expectAccessible(page, 'main', BOTH_THEMES);
});

test('an answer is checked against the action that the student really sent', async ({ page }) => {
  await begin(page, 'A commit, and what it changes');
  await field(page, 'Volume').fill('5');
  await predict(page, ['Rejected'], 'right');
  await expect(feedback(page)).toContainText('Yours stopped there, so no model ran');
});

test('lesson 2: a bad field, then an exhausted resource', async ({ page }) => {
  await begin(page, 'Turned away at preflight');
  await predict(page, ['Rejected'], 'right');
  await expect(gates(page)).toContainText('not 80');
  await press(page, 'Next question');
  await press(page, 'Submit the action');
  await expect(page.getByRole('log', { name: 'Your attempts' })).toContainText('Rejected');
  await field(page, 'Target temperature').fill('353');
  await press(page, 'Submit the action');
  await expect(feedback(page)).toContainText('It took 2 attempts');
  await press(page, 'Next question');
  await predict(page, ['Committed'], 'wrong');
  await expect(gates(page)).toContainText('Out of resources');
  await expectAccessible(page, 'main', BOTH_THEMES);
  await press(page, 'Next question');
  await predict(page, ['ledger'], 'right');
  await finish(page, '2 of 4');
});

test('lesson 3: a failed precondition, and recovery in 19 actions', async ({ page }) => {
  await begin(page, 'A failed precondition');
  await predict(page, ['Preflight'], 'wrong');
  await expect(gates(page).getByRole('listitem').nth(1)).toContainText('stopped here');
  for (const choice of ['Committed', 'Committed', '19']) {
    await press(page, 'Next question');
    await predict(page, [choice], 'right');
  }
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /^Step 19, .*Final assay/);
  await finish(page, '3 of 4');
});

test('lesson 4: a runaway is discarded, and a gentler run commits', async ({ page }) => {
  await begin(page, 'A runaway, rolled back');
  await predict(page, ['350 K'], 'wrong');
  await expect(gates(page).getByRole('listitem').nth(3)).toContainText('stopped here');
  await expect(page.getByRole('columnheader', { name: 'Discarded' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Bench' })).toContainText('Step 3, discarded');
  await expect(page.getByRole('row', { name: 'Epoxide' }).getByRole('cell')).toHaveText(['40', '0', '40']);
  await press(page, 'Next question');
  await predict(page, ['ledger'], 'right');
  await press(page, 'Next question');
  await field(page, 'Target temperature').fill('325');
  await press(page, 'Submit the action');
  await expect(page.getByRole('log', { name: 'Your attempts' })).toContainText('Committed');
  await expect(feedback(page)).toBeHidden();
  await field(page, 'Duration').fill('9000');
  await press(page, 'Submit the action');
  await expect(feedback(page)).toContainText('Goal reached');
  await finish(page, '1 of 3');
});

test('lesson 5: a failure leaves the noise alone, and the edited step is found', async ({ page }) => {
  await begin(page, 'Exact replay');
  await predict(page, ['ledger', 'noise'], 'wrong');
  await press(page, 'Next question');
  await predict(page, ['The same to the last digit'], 'right');
  await press(page, 'Next question');
  await press(page, 'Step 12 was edited');
  await expect(feedback(page)).toContainText('only inherits it');
  await expectAccessible(page, 'main', BOTH_THEMES);

  await page.setViewportSize({ width: 390, height: 844 });
  const sides = page.getByRole('table', { name: /^Step \d+:/ });
  await expect.poll(() => sides.evaluate((table) => table.getBoundingClientRect().right)).toBeLessThanOrEqual(390);

  await press(page, 'Try again');
  await expect(feedback(page)).toBeHidden();
  await timeline(page).press('Home');
  let step = 0;
  do {
    await timeline(page).press('ArrowRight');
    await expect(page.getByRole('table', { name: `Step ${++step}:` })).toBeVisible();
  } while ((await page.getByRole('cell', { name: 'differs' }).count()) === 0);
  await press(page, `Step ${step} was edited`);
  await expect(feedback(page)).toContainText(`Yes, step ${step}`);
  await finish(page, '1 of 3');
});

test('lesson 6: parent and child are told apart by a designed experiment', async ({ page }) => {
  const experiment = async (number) => {
    await page.getByRole('radio', { name: 'Yes' }).check();
    await press(page, 'Run the experiment');
    return page.getByRole('article', { name: `Experiment ${number}` });
  };
  const hotVerdict = async (number, choose) => {
    await press(page, '4. Heat');
    await field(page, 'Target temperature').fill('380');
    const result = await experiment(number);
    await expect(result).toContainText('It tells them apart');
    const label = await result.getByRole('img', { name: /^Parent/ }).getAttribute('aria-label');
    const [parent, child, unknown] = label.match(/\d\.\d+/g).map(Number);
    const isParent = Math.abs(unknown - parent) < Math.abs(unknown - child);
    await page.getByRole('radio', { name: isParent === (choose === 'nearer') ? 'The parent' : 'The child' }).check();
    await press(page, 'Give my verdict');
  };
  await begin(page, 'One hidden law');
  await expect(await experiment(1)).toContainText('It cannot tell them apart');
  await hotVerdict(2, 'farther');
  await expect(feedback(page)).toContainText(/Not the (parent|child)/);
  await expectAccessible(page, 'main', BOTH_THEMES);
  await press(page, 'Try again');
  await expect(feedback(page)).toBeHidden();
  await hotVerdict(1, 'nearer');
  await expect(feedback(page)).toContainText(/Yes, the (parent|child)/);
  await finish(page, '0 of 1');
});

test('a commit and the three kinds of non-commit differ in word and in shape', async ({ page }) => {
  await begin(page, 'A runaway, rolled back');
  const marks = [];
  const note = async (word) => {
    const mark = gates(page).locator('.status-mark');
    await expect(mark).toHaveText(word);
    marks.push(await mark.locator('path').getAttribute('d'));
  };
  await predict(page, ['430 K'], 'right');
  await note('Rolled back');
  await press(page, 'All lessons');
  await press(page, 'Turned away at preflight');
  await predict(page, ['Rejected'], 'right');
  await note('Rejected');
  await press(page, 'Next question');
  await field(page, 'Target temperature').fill('353');
  await press(page, 'Submit the action');
  await note('Committed');
  await press(page, 'Next question');
  await predict(page, ['Out of resources'], 'right');
  await note('Out of resources');
  expect(new Set(marks).size).toBe(4);
});

test('a presenter steps through the run with the arrow keys, and on to the next question', async ({ page }) => {
  await begin(page, 'A runaway, rolled back');
  await page.getByRole('button', { name: /Presenter/ }).click();
  await predict(page, ['430 K'], 'right');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
  await page.keyboard.press('ArrowLeft');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '2');
  await page.keyboard.press('ArrowRight');
  await expect(timeline(page)).toHaveAttribute('aria-valuenow', '3');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { name: 'What is left of the accident?' })).toBeVisible();
});

test('the student view shows the gates and the ledger, and no hidden state', async ({ page }) => {
  await begin(page, 'A runaway, rolled back', '&student=1');
  await predict(page, ['430 K'], 'right');
  await expect(gates(page)).toContainText('Rolled back');
  await expect(page.getByRole('table', { name: 'Ledger' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Aldehyde|State hash|Hidden from the agent/);
});

const OWN = `schema_version: chemworld-studio-lesson-1
title: Quench <b>early</b>
summary: One question.
world: first-reaction
questions:
  - kind: predict
    title: An empty vessel
    text: Quench it.
    action: { operation: quench }
    ask: outcome
    why: There was nothing to quench.
takeaway: Order matters.
`;

test("a lecturer's lesson opens from a file, names its faults, and travels by link", async ({ page, browser }) => {
  await openText(page, OWN.replace('first-reaction', 'frist-reaction'), 'mine.yaml');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    /Line 4, world: .*Did you mean "first-reaction"/,
  );
  await openText(page, OWN, 'mine.yaml');
  await expect(page.getByRole('heading', { name: 'Quench <b>early</b>' })).toBeVisible();
  await page.getByRole('button', { name: 'Lesson', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Share by link' }).click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/data=/);

  const student = await browser.newPage();
  await student.goto(await link.inputValue());
  await predict(student, ['Rolled back'], 'right');
  await student.reload();
  await expect(feedback(student)).toContainText('There was nothing to quench.');
  await student.close();
});

test('two tabs share the answers, Back returns to the question before, and a pick survives a reload', async ({
  page,
}) => {
  await begin(page, 'A commit, and what it changes');
  const other = await secondTab(page, 'screen=learn');
  await press(other, 'A commit, and what it changes');
  await predict(page, ['Committed'], 'right');
  await expect(feedback(other)).toContainText('You predicted it');
  await press(page, 'Next question');
  await predict(page, ['noise'], 'wrong');
  await press(other, 'All lessons');
  await expect(other.getByRole('main')).toContainText('2 answered');
  await press(other, 'A commit, and what it changes');
  await other.close();
  await page.reload();
  await expect(feedback(page)).toContainText('Not what you predicted');

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'The first action' })).toBeVisible();
  await press(page, 'Try again');
  await page.getByLabel('Committed').check();
  await field(page, 'Solvent').selectOption('water');
  await page.reload();
  await press(page, 'Submit the action');
  await expect(feedback(page)).toContainText(/You predicted it.*with your action carried out/);
  for (const choices of [['contents', 'clock', 'ledger'], ['It falls']]) {
    await press(page, 'Next question');
    await predict(page, choices, 'right');
  }
  await finish(page, '2 of 3');
  await expect(page.getByRole('list', { name: 'Marks' }).getByRole('listitem').nth(1)).toContainText('on try 2');
  for (const _page of ['third', 'second', 'first', 'list']) await page.goBack();
  await expect(page.getByRole('list', { name: 'Lessons' })).toBeVisible();
});

test('on a phone a lesson is one column, and a run with no accident hears of none', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await begin(page, 'A runaway, rolled back');
  await field(page, 'Target temperature').fill('300');
  await predict(page, ['340 K'], 'right');
  for (const name of ['See why', 'What the kernel did', 'Bench'])
    expect((await page.getByRole('region', { name, exact: true }).boundingBox())?.width).toBeGreaterThan(370);
  await expect(page.getByRole('button', { name: 'Next question' })).toBeInViewport({ ratio: 1 });
  await press(page, 'Next question');
  await expect(page.getByRole('region', { name: 'Question' })).toContainText('At step 3, heat committed.');
  await expect(page.getByRole('main')).not.toContainText(/accident|used up/);
});
