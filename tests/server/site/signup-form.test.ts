import { expect, test } from 'vitest';
import { readSignupForm } from '../../../src/server/site/read-signup-form.ts';
import { withContentPolicy } from '../../../src/views/shell/content-policy.ts';
import { refusalOf, testApp } from '../../support/test-app.ts';

const ACTION = 'https://mail.example/join';
const EMAIL = '<input type="email" name="email" required>';
const form = (inside: string, action = ACTION) =>
  `<form action="${action}" method="post">${inside}</form>`;

test.each([
  [
    'Buttondown',
    `<form action="${ACTION}" method="post" target="popupwindow" onsubmit="window.open('x')">
      ${EMAIL}<input type="hidden" value="1" name="embed"><input type="submit" value="Go"></form>`,
    [ACTION, 'email', 'embed=1'],
  ],
  [
    'Mailchimp',
    `<link href="//cdn.example/a.css"><style>p{}</style>${form(
      `<div aria-hidden="true"><input type="email" name="b_email" tabindex="-1" value=""></div>
      <input type="email" name="EMAIL" class="required email"><input type="text" name="FNAME">
      <input type="checkbox" name="gdpr[1]" value="Y"><input type="submit" name="subscribe" value="Go">`,
      '//mail.example/join?u=1&amp;id=2',
    )}<script>alert(1)</script>`,
    [`${ACTION}?u=1&id=2`, 'EMAIL', 'b_email= FNAME= subscribe=Go'],
  ],
  [
    'Listmonk',
    form(`<input type="hidden" name="nonce" />${EMAIL}
      <input type="checkbox" name="l" checked value="a"><input type="checkbox" name="l" value="b">
      <input type="checkbox" name="l" checked value="c">`),
    [ACTION, 'email', 'nonce= l=a l=c'],
  ],
  [
    'Kit',
    `<script src="https://cdn.example/a.js"></script>${form(
      '<input name="email_address" required="" type="text"><button><span>Go</span></button>',
    )}`,
    [ACTION, 'email_address', ''],
  ],
  [
    'MailerLite',
    form(`<input aria-required="true" type="email" name="fields[email]">
      <input type="hidden" name="ml-submit" value="1"><button disabled name="busy"></button>`),
    [ACTION, 'fields[email]', 'ml-submit=1'],
  ],
  [
    'Brevo, after a search box',
    `<form action="/search"><input name="q"></form><FORM METHOD="POST" ACTION="${ACTION}">
      <input type="text" name="email_address_check" value="" class="input--hidden">
      <input type="text" name="EMAIL" data-required="true" required>
      <select name="locale"><option value="fr">French<option value="en" selected>English</select></FORM>`,
    [ACTION, 'EMAIL', 'email_address_check= locale=en'],
  ],
])('a form shaped like that of %s gives its address and fields', (_, code, expected) => {
  const { action, method, email_field, fields } = readSignupForm(code);
  const sent = fields.map(({ name, value }) => `${name}=${value}`).join(' ');
  expect([action, email_field, sent, method]).toEqual([...expected, 'post']);
});

test.each([
  ['<script async src="https://mail.example/a.js"></script>', 'only loads a script'],
  ['<iframe src="https://mail.example/embed"></iframe>', 'only loads a frame'],
  [ACTION, 'an address, not a form'],
  ['Hello', 'no form in this'],
  [form(`${EMAIL}<input type="password" name="p">`), 'not a sign-up form'],
  [form(EMAIL, 'http://mail.example/join'), 'must start with https://'],
  [form(EMAIL, 'javascript:alert(1)'), 'must start with https://'],
  [form(EMAIL, '/join'), 'the whole address'],
  [
    form(
      `${EMAIL}<label for="n">First name <b>*</b></label><input id="n" name="F" class="required">`,
    ),
    'requires “First name”',
  ],
  [form(`${EMAIL}<input type="checkbox" name="OPT_IN" required checked>`), 'requires “OPT_IN”'],
  [form(`${EMAIL}<input type="checkbox" name="l" value="a">`), 'No list is ticked'],
  [form(`${EMAIL}<div class="g-recaptcha"></div>`), 'CAPTCHA'],
  [form(EMAIL + '<input type="hidden" name="a" value="b">'.repeat(200)), 'too much in it'],
])('a paste that cannot be used is told why (%#)', (code, words) => {
  expect(() => readSignupForm(code)).toThrow(words);
});

test('the form outlasts other saves and a bad paste, travels in an export, and can be removed', async () => {
  const { owner, visitor } = testApp();
  const paste = (form_code: string) => owner.post('/api/site/signup-form', { form_code });
  expect((await visitor.post('/api/site/signup-form', { form_code: form(EMAIL) })).status).toBe(
    401,
  );
  await paste(form(EMAIL));
  expect(refusalOf(await paste('Hello'))).toEqual([400, 'form_code']);
  const { signup_form } = (await owner.post('/api/site', { name: 'Desk' })).body;
  expect(signup_form).toEqual({ action: ACTION, method: 'post', email_field: 'email', fields: [] });

  const other = testApp();
  await other.owner.post('/api/import', await owner.read('/api/export/archive.json'));
  expect(other.store.site.get().signup_form).toEqual(signup_form);
  expect((await owner.send('DELETE', '/api/site/signup-form')).body.signup_form).toBeUndefined();
});

test('only a page with the box may send a form to another host', () => {
  const policyOf = (body: string) =>
    /form-action ([^";]*)/.exec(withContentPolicy(`<head></head>${body}`, undefined))?.[1];
  expect(policyOf(`<form data-signup action="${ACTION}">`)).toBe("'self' https:");
  expect(policyOf('<form action="/search">')).toBe("'self'");
});
