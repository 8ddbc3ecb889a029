const waiting = new WeakMap<Element, () => void>();

let observer: IntersectionObserver | undefined;

/** Calls `onseen` once an element has come into view. Returns the way to stop waiting. */
export function whenSeen(element: Element, onseen: () => void): () => void {
  observer ??= new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer?.unobserve(target);
      waiting.get(target)?.();
    }
  });
  waiting.set(element, onseen);
  observer.observe(element);
  return () => observer?.unobserve(element);
}
