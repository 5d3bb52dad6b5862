import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./Button.tsx";

interface Props extends Pick<ButtonProps, "label" | "icon" | "iconOnly"> {
  multiple?: boolean;
  /** Chooses a folder, and gives all the files in it. */
  folder?: boolean;
  onChoose(first: File, all: File[]): void;
}

/** Its input is in the page, since iOS may collect an unattached one before a file is chosen. */
export function FileButton({ multiple, folder, onChoose, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Or choosing the same again would be no change.
          currentTarget.value = "";
          if (files[0]) onChoose(files[0], files);
        }}
      />
    </>
  );
}
