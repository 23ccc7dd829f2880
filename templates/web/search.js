// Search that ignores case and diacritics, and finds a word's other forms.
(() => {
  const box = document.getElementById("search");
  const results = document.getElementById("results");
  const none = document.getElementById("nothing");
  const WORD = /[\p{L}\p{N}]+(?:\.\d+)?/gu;
  // The endings of Polish, Russian and English, after folding.
  const ENDING = /(?:ami|ach|ego|emu|ich|ych|imi|ymi|owie|owi|iem|em|om|ow|ej|ie|ами|ями|ого|его|ому|ему|ыми|ими|ах|ях|ам|ям|ов|ев|ом|ем|ых|их|ую|[аеиоыя][еия]|ing|ed|es|[aeiouyаеиоуыьюяs])$/;

  const fold = (text) => text.toLowerCase().replaceAll("ł", "l").normalize("NFD").replace(/\p{M}/gu, "");

  // A vowel before the last consonant may drop out in other forms: свиток, свитки; statek, statki.
  function stem(word) {
    const bare = word.replace(ENDING, "");
    return (bare.length < 3 ? word : bare).replace(/(?<=...)(?:ie|[eео])(?=[^aeiouyаеиоуы]$)/, "");
  }

  function textOf(nodes) {
    const parts = [];
    for (const node of nodes) {
      const walker = document.createTreeWalker(node, NodeFilter.SHOW_ALL);
      for (let inner = node; inner; inner = walker.nextNode()) {
        if (inner.nodeType === Node.TEXT_NODE) parts.push(inner.data);
        else if (/^(P|TD|TH|LI|DIV|BR)$/.test(inner.nodeName)) parts.push(" ");
      }
    }
    return parts.join("").replace(/\s+/g, " ").trim();
  }

  function entry(id, heading, nodes) {
    const title = textOf([heading]);
    const text = textOf(nodes).replace(title, "").trim();
    const words = (source) => [...source.matchAll(WORD)].map((found) => {
      const word = fold(found[0]);
      return { word, stem: stem(word), at: found.index, length: found[0].length };
    });
    return { id, title, text, titleWords: words(title), words: words(text) };
  }

  // A rule reaches to the next one, because its tables and examples follow it.
  function index() {
    const entries = [];
    for (const chapter of document.querySelectorAll("section.chapter:not(.appendix, .glossary, .index)")) {
      const groups = [[]];
      for (const child of chapter.children) child.matches(".rule") ? groups.push([child]) : groups.at(-1).push(child);
      for (const [number, nodes] of groups.entries()) {
        const heading = number ? nodes[0].querySelector("h3") : chapter.querySelector("h2");
        entries.push(entry(heading.id, heading, nodes));
      }
    }
    for (const item of document.querySelectorAll(".glossary p[id], .appendix .item")) {
      entries.push(entry(item.id, item.querySelector(".head, b"), [item]));
    }
    return entries;
  }

  function result({ id, title, text }, hit) {
    const link = document.createElement("a");
    link.href = `#${id}`;
    link.appendChild(document.createElement("b")).textContent = title;
    const start = Math.max(0, text.lastIndexOf(" ", (hit?.at ?? 0) - 40));
    link.append(start ? "…" : "", text.slice(start, hit?.at ?? 0));
    if (hit) link.appendChild(document.createElement("mark")).textContent = text.substr(hit.at, hit.length);
    const end = hit ? hit.at + hit.length : 0;
    link.append(text.slice(end, end + 80), text.length > end + 80 ? "…" : "");
    return link;
  }

  let entries;
  function search() {
    entries ??= index();
    const tests = (fold(box.value).match(WORD) ?? []).map((word) => {
      const own = stem(word);
      return (other) => other.word.startsWith(word) || other.stem === own;
    });
    const found = entries
      .filter((one) => tests.length && tests.every((test) => one.titleWords.some(test) || one.words.some(test)))
      .map((one) => {
        const hits = one.words.filter((word) => tests.some((test) => test(word)));
        const inTitle = tests.filter((test) => one.titleWords.some(test)).length;
        return { one, hit: hits[0], score: 100 * inTitle + hits.length };
      })
      .sort((first, second) => second.score - first.score);
    results.replaceChildren(...found.map(({ one, hit }) => result(one, hit)));
    none.hidden = !tests.length || found.length > 0;
  }

  function close() {
    results.replaceChildren();
    none.hidden = true;
  }

  box.hidden = false;
  box.addEventListener("input", search);
  box.addEventListener("focus", search);
  results.addEventListener("click", close);
  document.addEventListener("keydown", (event) => {
    const stops = [box, ...results.children];
    const at = stops.indexOf(document.activeElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "/" && at !== 0) box.focus();
    else if (event.key === "Escape") close();
    else if (event.key === "Enter" && at === 0) results.firstChild?.click();
    else if (step && at >= 0) stops[at + step]?.focus();
    else return;
    event.preventDefault();
  });
})();
