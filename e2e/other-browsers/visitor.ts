import { expect } from "@playwright/test";

import type { Control, Tab } from "./browser";

const PATIENCE = { timeout: 60_000, intervals: [100, 250] };

/** Someone at a tab. Each step waits until the page is ready for it, as Playwright's own do. */
export class Visitor {
  constructor(private readonly tab: Tab) {}

  open(url: string): Promise<void> {
    return this.tab.open(url);
  }

  press(role: string, name: string): Promise<void> {
    return expect(async () => (await this.control(role, name)).click()).toPass(PATIENCE);
  }

  sees(role: string, name: string): Promise<void> {
    return expect(() => this.control(role, name)).toPass(PATIENCE);
  }

  seesText(text: string): Promise<void> {
    return expect.poll(() => this.tab.visibleText(), PATIENCE).toContain(text);
  }

  /** Waits until a text field holds something of this form, and returns it. */
  async reads(label: string, form: RegExp): Promise<string> {
    const value = async () => (await this.control("textbox", label)).value();
    await expect(async () => expect(await value()).toMatch(form)).toPass(PATIENCE);
    return value();
  }

  private async control(role: string, name: string): Promise<Control> {
    const control = await this.tab.find(role, name);
    if (!control) throw new Error(`There is no ${role} named "${name}" in:\n${await this.tab.visibleText()}`);
    return control;
  }
}
