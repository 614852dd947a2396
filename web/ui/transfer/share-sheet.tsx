import { CopyField } from "../parts/copy-field";
import { Sheet } from "../parts/sheet";
import { useReply } from "../parts/use-reply";

interface Props {
  title: string;
  /** What the link gives away. */
  contents: string;
  /** Makes the address from its # on. */
  address: () => Promise<string>;
  onClose: () => void;
}

export function ShareSheet({ title, contents, address, onClose }: Props) {
  const { value: link, error } = useReply(
    async () => location.origin + location.pathname + (await address()),
    [],
  );
  return (
    <Sheet title={title} onClose={onClose}>
      <CopyField what="link" text={link} error={error}>
        <p>{contents} It is all in the link, and nothing is uploaded.</p>
      </CopyField>
    </Sheet>
  );
}
