// What the offline page's own parts say to each other.

interface Routes {
  "table/visit": { body: TableVisit; answer: TableNews };
  "table/think": { body: ThinkingWish; answer: Opaque };
}

/** A worker's script, bundled. */
declare module "built/*.txt" {
  const script: string;
  export default script;
}
