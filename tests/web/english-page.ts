// Gives Node the little of a page that choosing a language needs. Import it before the code under test.
Object.assign(globalThis, { document: { documentElement: { lang: "en" } } });
