// Node imports this module by its file, and its types are published under the name of its folder.
declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}
