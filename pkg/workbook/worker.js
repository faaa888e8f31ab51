// The page's worker for workbooks. It is copied beside the build of the core that can read them.
import init, { page_worksheets } from "./reroot.js";

self.onmessage = async ({ data }) => {
  try {
    await init();
    postMessage({ sheets: page_worksheets(new Uint8Array(data)) });
  } catch (error) {
    postMessage(error instanceof Error ? {} : { refusal: error });
  }
};
