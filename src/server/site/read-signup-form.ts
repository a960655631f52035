import { DomUtils, parseDocument } from 'htmlparser2';
import { badField, type ApiError } from '../../api/errors.ts';
import { cleanLine } from '../../api/fields/values.ts';
import { signupForm, type SignupForm } from '../../api/records/signup-form.ts';

type Element = ReturnType<typeof DomUtils.findAll>[number];
type Sent = SignupForm['fields'][number];

const OR_LINK = 'or give the address of its own page as the sign-up page above';
const CAPTCHA = /(?:g-re|h-|frc-)captcha|cf-turnstile|altcha/;
const CHOICES = ['checkbox', 'radio'];
const NEVER_SENT = ['button', 'reset', 'image', 'file'];

const refusal = (message: string): ApiError => badField('form_code', message);

const named = (names: string[], within: { children: Element['children'] }): Element[] =>
  DomUtils.findAll(({ name }) => names.includes(name), within.children);

function typeOf({ name, attribs }: Element): string {
  if (name === 'select' || name === 'textarea') return name;
  return attribs.type?.toLowerCase() ?? (name === 'button' ? 'submit' : 'text');
}

/** Services that check by script mark it in ways of their own. */
function isRequired({ attribs }: Element): boolean {
  return (
    'required' in attribs ||
    [attribs['aria-required'], attribs['data-required']].includes('true') ||
    /(?:^|\s)required(?:\s|$)/.test(attribs.class ?? '')
  );
}

/** A honeypot is a box that only a robot would fill in, and is often named like the real one. */
function isHoneypot({ attribs }: Element): boolean {
  return attribs.tabindex === '-1' || /hidden/.test(attribs.class ?? '') || 'hidden' in attribs;
}

function controlsOf(form: Element): Element[] {
  return named(['input', 'select', 'textarea', 'button'], form).filter(
    ({ attribs }) => attribs.name?.trim() && !('disabled' in attribs),
  );
}

function emailBoxOf(form: Element): Element | undefined {
  const boxes = controlsOf(form);
  if (boxes.some((box) => typeOf(box) === 'password')) return undefined;
  const seen = boxes.filter((box) => !isHoneypot(box));
  return (
    seen.find((box) => typeOf(box) === 'email') ??
    seen.find((box) => typeOf(box) === 'text' && /e-?mail/i.test(box.attribs.name ?? ''))
  );
}

const ownText = (element: Element | undefined): string =>
  cleanLine(element?.children.map((each) => ('data' in each ? each.data : '')).join('') ?? '');

function labelOf({ attribs }: Element, form: Element): string {
  const label = named(['label'], form).find(
    (each) => attribs.id && each.attribs.for === attribs.id,
  );
  const words = ownText(label) || attribs['aria-label'] || attribs.placeholder || attribs.name;
  return cleanLine(words ?? '').slice(0, 80);
}

/** What a browser would send for a control that the reader left alone, if anything. */
function valueOf(control: Element): string | undefined {
  const type = typeOf(control);
  const { attribs } = control;
  if (NEVER_SENT.includes(type)) return undefined;
  if (CHOICES.includes(type)) return 'checked' in attribs ? (attribs.value ?? 'on') : undefined;
  if (type === 'textarea') return ownText(control);
  if (type !== 'select') return attribs.value ?? '';
  const options = named(['option'], control);
  const chosen = options.find((each) => 'selected' in each.attribs) ?? options[0];
  return chosen && (chosen.attribs.value ?? ownText(chosen));
}

function fieldsOf(form: Element, emailBox: Element): Sent[] {
  const all = controlsOf(form).filter((control) => control !== emailBox);
  const pressed = all.find((control) => typeOf(control) === 'submit');
  const controls = all.filter((control) => typeOf(control) !== 'submit' || control === pressed);
  const fields = controls.flatMap((control) => {
    const value = valueOf(control);
    return value === undefined ? [] : { name: control.attribs.name ?? '', value };
  });
  const filled = new Set(fields.flatMap(({ name, value }) => (value ? name : [])));
  for (const control of controls) {
    const { name = '' } = control.attribs;
    const type = typeOf(control);
    // Listmonk's `l` names a list, and it signs nobody up without one.
    if (name === 'l' && type === 'checkbox' && !filled.has(name))
      throw refusal('No list is ticked in this form. Choose your list, and copy the form again.');
    if (type === 'hidden' || !isRequired(control)) continue;
    // Consent is the reader's to give, so a box that must be ticked is never ticked for them.
    if (type === 'checkbox' || !filled.has(name)) {
      throw refusal(
        `This form requires “${labelOf(control, form)}”, and our box asks only for an email address. Make that optional at your mail service and copy the form again, ${OR_LINK}.`,
      );
    }
  }
  return fields;
}

function actionOf({ attribs }: Element): string {
  const url = URL.parse((attribs.action ?? '').trim().replace(/^\/\//, 'https://'));
  if (!url) {
    throw refusal(
      `This form does not give the whole address that it is sent to. Copy the service’s plain HTML form, ${OR_LINK}.`,
    );
  }
  if (url.protocol !== 'https:' || url.username || url.password) {
    throw refusal(
      'This form’s address must start with https:// and hold no password, to keep readers’ addresses private.',
    );
  }
  return url.href;
}

function whyNoForm(code: string, forms: Element[], embeds: Element[]): string {
  if (forms.length > 0)
    return 'This is not a sign-up form: it has no box for an email address alone.';
  if (embeds.length > 0) {
    const what = embeds.some(({ name }) => name === 'iframe') ? 'a frame' : 'a script';
    return `This code only loads ${what} from the service, and our pages load nothing from other hosts. Copy the service’s HTML form instead, ${OR_LINK}.`;
  }
  return URL.canParse(code.trim())
    ? 'This is an address, not a form. Give it as the sign-up page above, or paste the service’s HTML form here.'
    : 'There is no form in this. Paste the HTML that your mail service gives for embedding, from <form to </form>.';
}

/** Takes the address and the fields from the code that a mail service gives for embedding. */
export function readSignupForm(code: string): SignupForm {
  const page = parseDocument(code);
  const forms = named(['form'], page);
  const form = forms.find(emailBoxOf);
  const emailBox = form && emailBoxOf(form);
  if (!emailBox) throw refusal(whyNoForm(code, forms, named(['script', 'iframe'], page)));
  const action = actionOf(form);
  if (
    DomUtils.findOne((each) => CAPTCHA.test(`${each.name} ${each.attribs.class}`), form.children)
  ) {
    throw refusal(
      `This form has a CAPTCHA, which needs the service’s own scripts. Turn it off there and copy the form again, ${OR_LINK}.`,
    );
  }
  const { data } = signupForm.safeParse({
    action,
    method: form.attribs.method?.toLowerCase() === 'post' ? 'post' : 'get',
    email_field: emailBox.attribs.name,
    fields: fieldsOf(form, emailBox),
  });
  if (data) return data;
  throw refusal(
    `This form has too much in it to go on every story. Copy a simpler one, ${OR_LINK}.`,
  );
}
