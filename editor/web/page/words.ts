// The page's own few sentences, in the first of the user's languages that halfgrid has.

import { FluentBundle, FluentResource } from "@fluent/bundle";

async function read(tag: string): Promise<FluentBundle> {
  // The build takes in this file of every language.
  const file = (await import(`../../../compiler/words/languages/${tag}/site.ftl`)) as { default: string };
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(file.default));
  return bundle;
}

const tags = [...navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]), "en"];
const bundles = (await Promise.allSettled(tags.map(read)))
  .filter((it) => it.status === "fulfilled")
  .map((it) => it.value);
document.documentElement.lang = bundles[0]?.locales[0] ?? "en";

export function say(id: string): string {
  const bundle = bundles.find((it) => it.hasMessage(id));
  return bundle?.formatPattern(bundle.getMessage(id)?.value ?? id) ?? id;
}
