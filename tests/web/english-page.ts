// Gives Node the little of a page that choosing a language needs. Import it before the code under test.
const document = { documentElement: { lang: "en" }, querySelector: () => null };
Object.assign(globalThis, { document });
