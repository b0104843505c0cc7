//! A program's start and end: its arguments, with help and errors translated, and its exit status.

use std::{
    env,
    error::Error,
    fmt::Display,
    io::{self, Write},
    process::{self, ExitCode},
};

use app::Failure;
use clap::{
    Arg, ArgAction, Command, Parser,
    builder::StyledStr,
    error::{ContextKind, ErrorKind},
};
use words::{Lang, Message, MessageKey, Worded, key, tr};

/// Reads the command line, or exits with help or an error. It adds `--lang` to every program.
///
/// A command's `about` and `after_help`, and an option's `help`, are the names of message keys. An option that can refuse
/// a value has a parser made by [`expecting`].
pub fn parse_args<T: Parser>() -> (T, Lang) {
    let lang = requested_lang().unwrap_or_else(system_lang);
    let lang_option = Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .global(true)
        .help(key!("option-lang").name())
        .value_parser(expecting(key!("expects-lang"), str::parse::<Lang>));
    let version = Arg::new("version")
        .long("version")
        .short('V')
        .action(ArgAction::Version)
        .help(key!("option-version").name());
    let command =
        T::command().arg(lang_option).disable_version_flag(true).arg(version).disable_help_subcommand(true);
    let matches = translate(command, lang).try_get_matches();
    match matches.and_then(|matches| T::from_arg_matches(&matches)) {
        Ok(parsed) => (parsed, lang),
        Err(error) => {
            let Some(message) = explain(&error, lang) else { error.exit() };
            warn(format!("{message}\n{}", tr!(lang, "see-help")));
            process::exit(2)
        }
    }
}

/// The language of the user's locale, or English.
pub fn system_lang() -> Lang {
    // Shells on Windows and macOS set these too, and mean them.
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale = variables.into_iter().find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale);
    locale.and_then(|locale| locale.parse().ok()).unwrap_or(Lang::EN)
}

/// The language that `--lang` names. It must be known before parsing, to word the parser's own errors.
pub fn requested_lang() -> Option<Lang> {
    let words: Vec<_> = env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1)?.parse().ok(),
        rest => rest.strip_prefix('=')?.parse().ok(),
    })
}

/// A value parser that answers every refusal of `parse` with the message `expected`.
pub fn expecting<T, E>(
    expected: MessageKey,
    parse: impl Fn(&str) -> Result<T, E> + Clone,
) -> impl Fn(&str) -> Result<T, MessageKey> + Clone {
    move |text| parse(text).map_err(|_| expected)
}

fn words_of(key: Option<&StyledStr>, lang: Lang) -> Option<String> {
    lang.find(&key?.to_string(), &[])
}

/// Puts the option's help into words, if it is a message's key.
pub fn word_help(option: Arg, lang: Lang) -> Arg {
    match words_of(option.get_help(), lang) {
        Some(help) => option.help(help),
        None => option,
    }
}

fn translate(command: Command, lang: Lang) -> Command {
    let [about, examples] = [command.get_about(), command.get_after_help()].map(|key| words_of(key, lang));
    debug_assert!(about.is_some() && examples.is_some(), "{command} lacks a message");
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", tr!(lang, "heading-usage"));
    command
        .help_template(template)
        .about(about.unwrap_or_default())
        .long_about(None)
        .after_help(examples.unwrap_or_default())
        .subcommand_help_heading(tr!(lang, "heading-commands"))
        .args_override_self(true)
        .disable_help_flag(true)
        .arg(
            Arg::new("help").long("help").short('h').action(ArgAction::Help).help(key!("option-help").name()),
        )
        .mut_args(|option| {
            debug_assert!(words_of(option.get_help(), lang).is_some(), "{} lacks a message", option.get_id());
            word_help(option, lang).long_help(None).help_heading(tr!(lang, "heading-options"))
        })
        .mut_subcommands(|subcommand| translate(subcommand, lang))
}

/// `None` for help and the version, which are not errors to reword.
fn explain(error: &clap::Error, lang: Lang) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let option = argument.split(' ').next().unwrap_or_default();
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::InvalidValue if value.is_empty() => tr!(lang, "needs-value", option = option),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let expected = error.source().map(|cause| match cause.downcast_ref::<MessageKey>() {
                Some(&key) => tr!(lang, key),
                None => cause.to_string(),
            });
            tr!(lang, "bad-value", option = option, value = value, expected = expected.unwrap_or_default())
        }
        ErrorKind::UnknownArgument => tr!(lang, "unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            tr!(lang, "unknown-argument", argument = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => tr!(lang, "missing-argument", argument = argument),
        ErrorKind::ArgumentConflict => {
            tr!(lang, "conflict", option = option, second = context(ContextKind::PriorArg))
        }
        _ => tr!(lang, "wrong-call"),
    })
}

/// Writes a line to stderr. If that is closed there is nowhere left to complain.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// What [warns](warn) of each message in this language.
pub fn warner(lang: Lang) -> impl Fn(Message) + Copy {
    move |message| warn(message.words(lang))
}

/// Reports a failure and gives the exit status. A closed pipe ends a program quietly.
pub fn exit_code(result: Result<(), Failure>, lang: Lang) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(failure.words(lang));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}
