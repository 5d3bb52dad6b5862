import { number } from "../../../wasm/messages/en/index.ts";

export const share = {
  title: "Share",
  as: "Share as",
  tabs: { link: "Link", file: "File", embed: "Embed", picture: "Picture" },
  opensAs: "Opens as",
  kinds: {
    map: "This map",
    step: "This step",
    view: "This view",
    challenge: "A challenge",
    program: "With my program",
    finding: "What the program did",
  },
  findingIs:
    "The program's code is included, with its input, its verdict and its arrays at this step.",
  runFirst: "To embed your program, check it or run it first.",
  challengeIs: "It opens in Play, with the route hidden.",
  titleField: "Title (optional)",
  noteField: "A short note (optional)",
  note: "Note that came with the link",
  moreOfNote: "More",
  lessOfNote: "Less",
  link: "Link",
  copied: "Link copied. The whole map is inside it; nothing is uploaded.",
  copyByHand: "Copy the link as it is now. The whole map is inside it; nothing is uploaded.",
  private: {
    localhost:
      "This address is localhost, so it won't open for others. Start with flipbeam --host for the room's phones, or share a file.",
    file: "This address is a file on this computer, so it won't open for others. Share a file, or publish the page.",
  },
  long: (length: number) =>
    `At ${number(length)} characters it may be cut short in chat. A file is safer.`,
  tooLongForQr: (limit: number) =>
    `A QR code holds at most ${number(limit)} characters. Share it as a file.`,
  tooLong: (limit: number) =>
    `The link would pass ${number(limit)} characters. Share it as a file.`,
  qr: "QR code of the link",
  enlarge: "Enlarge",
  scan: "Scan to open",
  fileIs:
    "One HTML file with the whole of Flipbeam and this map inside. It opens in a browser with no network.",
  download: "Download the HTML file",
  embedIs:
    "Paste this into a course page. It shows the board and its controls, with a link to the whole page.",
  snippet: "HTML to embed",
};

export const pictures = {
  preview: "The picture",
  nothing: "There is no board on show to take a picture of.",
  still: "The board as it is now",
  stillProgram: "The program at this step, with its code",
  moving: "Animated GIF",
  gifs: { route: "GIF of the route", search: "GIF of the search", program: "GIF of the program" },
  making: "Making the GIF",
  cancel: "Cancel",
  noRoute: "There is no route here to animate.",
};
