/** The builder's look, as the server wrote it into the page; and the title, greeting and words of one language. */
export const settings = JSON.parse(document.body.dataset.settings);

export const codes = Object.keys(settings.languages);

/** The first of these, such as "es-MX", that the bot speaks; or else its own first. */
export function spokenOf(...wanted) {
  return wanted.map((each) => String(each).toLowerCase().split(/[-_]/)[0]).find((each) => codes.includes(each)) ?? codes[0];
}

export function speak(code) {
  Object.assign(settings, settings.languages[code], { language: code });
  document.documentElement.lang = code;
  document.title = document.querySelector("h1").textContent = settings.title;
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = word(each.dataset.text);
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = word(each.dataset.label);
    if (each.title) each.title = each.ariaLabel;
  }
  document.querySelector("textarea").placeholder = word("placeholder");
}

export function word(name, values = {}) {
  return settings.words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

speak(codes[0]);
