import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

const CATALOGUE = path.join(import.meta.dirname, "../../catalogue");

/** The made-up language of `catalogue/src/pseudo.rs`. Only debug builds have it. */
export const PSEUDO = "en-XA";
const PSEUDO_LETTERS = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Gives the text of a message without values, by its id. */
export function wordsIn(language: string): (id: string) => string {
  const english = readdirSync(path.join(CATALOGUE, "en")).map((name) => `en/${name}`);
  const files = language.startsWith("en") ? english : [`${language}.ftl`];
  const source = files.map((file) => readFileSync(path.join(CATALOGUE, file), "utf8")).join("\n");
  const lengthened = (letter: string): string => PSEUDO_LETTERS[LETTERS.indexOf(letter)].repeat("aeiou".includes(letter) ? 2 : 1);
  return (id) => {
    const words = new RegExp(`^${id} = ([^{\\n]+)$`, "m").exec(source)?.[1];
    if (!words) throw new Error(`${id} is not a message without values`);
    return language === PSEUDO ? words.replace(/[a-z]/gi, lengthened) : words;
  };
}

/** Picks a language in the settings, and closes them. */
export async function chooseLanguage(page: Page, tag: string): Promise<void> {
  await page.locator("#tools > button.icon-button").click();
  await page.locator("dialog .language select").selectOption(tag);
  await page.locator(`html[lang=${tag}] dialog[open]`).getByRole("heading", { name: wordsIn(tag)("app-settings") }).waitFor();
  await page.keyboard.press("Escape");
}

/** Whatever a person could read or hear on the page that has two ASCII letters in a row. */
export function latinText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(code, noscript, textarea, option[lang], #too-old)")) {
      texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-empty"]) {
        texts.push(element.getAttribute(name) ?? "");
      }
    }
    return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text)))];
  });
}

/** The text that leaves its box or the window. An ellipsis, and a box that scrolls, are meant. */
export function spilledText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = new Set<string>();
    const widest = document.documentElement.scrollWidth;
    if (widest > innerWidth || innerWidth > screen.width) faults.add(`the page is ${widest} px wide`);
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode as Text;
      const range = new Range();
      range.selectNode(text);
      const words = range.getBoundingClientRect();
      if (!text.data.trim() || words.width === 0 || !text.parentElement?.checkVisibility({ visibilityProperty: true })) continue;
      if (text.parentElement.closest(".visually-hidden, .board, svg, .rating-graph")) continue;
      // Glyphs reach a little above and below their line.
      const slack = parseFloat(getComputedStyle(text.parentElement).fontSize) * 0.45;
      for (let box: Element | null = text.parentElement; box && box !== document.body; box = box.parentElement) {
        const style = getComputedStyle(box);
        const isCutOnPurpose = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || style.clipPath !== "none";
        if (isCutOnPurpose || /auto|scroll/.test(style.overflow) && !box.matches("dialog")) break;
        if (["inline", "contents"].includes(style.display)) continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const isWider = words.left < left - 1.5 || words.right > right + 1.5;
        const isTaller = !box.matches("dialog") && (words.top < top - slack || words.bottom > bottom + slack);
        if (isWider || isTaller) {
          faults.add(`"${text.data.slice(0, 30)}" is ${isWider ? "wider" : "taller"} than ${box.localName}.${box.className}`);
        }
        if (isWider || isTaller || ["absolute", "fixed"].includes(style.position)) break;
      }
    }
    return [...faults];
  });
}
