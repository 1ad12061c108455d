import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'primary' | 'ghost' | 'danger';
  readonly icon?: LucideIcon;
  /** Meant to be clicked quickly in a row. On any other button a double click acts once. */
  readonly repeats?: boolean;
  /** It acts on what the fields hold, so an invalid draft stops it. A primary button does, unless it says otherwise. */
  readonly usesFields?: boolean;
}

/** An icon is several elements, and toolbars are drawn again with every step. */
const ButtonIcon = memo(function ButtonIcon({ icon: Icon }: { readonly icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden />;
});

export function Button({
  variant,
  icon,
  repeats,
  usesFields = variant === 'primary',
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      data-repeats={repeats || undefined}
      data-uses-fields={usesFields || undefined}
      {...rest}
    >
      {icon && <ButtonIcon icon={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly pressed?: boolean;
}

export function IconButton({ label, pressed, className = '', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      className={`icon-button ${className}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    />
  );
}
