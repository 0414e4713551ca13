export { expect } from "@playwright/test";

export * from "./accounts";
export * from "./board";
export { INSECURE_HOST } from "./chromium";
export * from "./device";
export { PHONE, test } from "./fixtures";
export { inspect } from "./inspect";
export { Server } from "./server";
export { Smtp } from "./smtp";
export * from "./navigation";
export * from "./resources";
export * from "./rooms";
export * from "./upgradable-site";
export * from "./wire";
