/** Text in which `*` marks off what is to stand out. It is never read as HTML. */
export function Emphasised({ text }: { text: string }) {
  return (
    <>
      {text
        .split("*")
        .map((part, index) => (index % 2 === 1 ? <strong key={index}>{part}</strong> : part))}
    </>
  );
}
