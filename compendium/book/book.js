// Only the browser knows where pages break, and none has CSS's target-counter(). So for a moment
// the book is laid out in columns as large as a printed page, which break in the same places.
addEventListener("load", () => {
  const body = document.body;
  body.classList.add("paged");
  const sheet = body.getBoundingClientRect();
  const links = [...document.querySelectorAll("nav a")];
  const pages = links.map((link) => {
    const heading = document.querySelector(`[id="${link.hash.slice(1)}"] h2`).getClientRects()[0];
    return 1 + Math.round((heading.left - sheet.left) / sheet.width);
  });
  body.classList.remove("paged");
  links.forEach((link, index) => (link.dataset.page = pages[index]));
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
});
