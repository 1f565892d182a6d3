//! What each function looks like as a node: its pins, and the specifiers of its `UFUNCTION`.

use super::calls::Call;
use super::names::{self, SPELLING};
use super::pins::Pin;
use crate::model::{Delivery, Parameter, Passing};
use crate::sdk::{Class, ClassKind, Member, Role, Sdk};
use anyhow::Result;
use serde::Serialize;

/// The conversions that the editor inserts by itself. None takes a float, which must never enter unseen.
const AUTOCASTS: [&str; 4] = ["fix128_from_int", "fix128_parse", "fix128_format", "fix128_to_double"];

/// The titles of the maths that are not operators but are drawn as small as those.
const COMPACT: &str = "abs min max sqrt sin cos tan dot cross pi";

/// A `UFUNCTION`.
#[derive(Serialize)]
pub struct Node<'a> {
    pub name: String,
    function: &'a str,
    docs: Vec<String>,
    is_pure: bool,
    meta: Vec<String>,
    result: String,
    parameters: Vec<Declaration>,
    body: Vec<String>,
}

/// A parameter of a `UFUNCTION`.
#[derive(Default, Serialize)]
struct Declaration {
    name: String,
    type_name: String,
    /// What goes in its `UPARAM`.
    specifiers: Option<String>,
    default: Option<&'static str>,
    /// Whether the editor would refuse to leave it unwired, unless it is told to make a value.
    is_reference: bool,
}

/// A member with all that decides its node.
#[derive(Clone, Copy)]
pub struct Signature<'a> {
    pub member: &'a Member,
    pub class: &'a Class,
    pub sdk: &'a Sdk,
}

impl<'a> Node<'a> {
    pub fn new(member: &'a Member, class: &'a Class, sdk: &'a Sdk) -> Result<Self> {
        let signature = Signature { member, class, sdk };
        let parameters = signature.declarations()?;
        names::check(parameters.iter().map(|parameter| parameter.name.as_str()))?;
        Ok(Self {
            name: (SPELLING.member)(member),
            function: &member.function,
            docs: signature.docs(),
            is_pure: signature.is_pure(),
            meta: signature.meta(&parameters),
            result: signature.result()?,
            body: Call::body(signature)?,
            parameters,
        })
    }
}

impl<'a> Signature<'a> {
    pub fn title(self) -> String {
        format!("{} (Detent {})", names::title(&self.member.name), names::title(&self.class.name))
    }

    pub fn parameters(self) -> impl Iterator<Item = &'a Parameter> {
        self.member.parameters.iter().map(|it| &it.parameter)
    }

    pub fn pin(self, parameter: &Parameter) -> Result<Pin<'a>> {
        Pin::new(&parameter.parameter_type, &parameter.name, self.sdk)
    }

    pub fn output(self) -> Result<Option<(Pin<'a>, Delivery)>> {
        let Some(output) = &self.member.output else { return Ok(None) };
        Ok(Some((Pin::new(&output.output_type, &self.member.function, self.sdk)?, output.delivery)))
    }

    /// Whether it is the world that the node works in. One that is only named, as to destroy it, is an ordinary pin.
    pub fn is_optional_world(self, parameter: &Parameter) -> bool {
        self.member.world.as_ref() == Some(&parameter.name) && parameter.passing != Passing::Value
    }

    fn has_optional_world(self) -> bool {
        self.parameters().any(|parameter| self.is_optional_world(parameter))
    }

    /// Whether it needs the level: for its current world, or to have what it makes freed.
    pub fn has_context(self) -> bool {
        self.has_optional_world()
            || self.member.delivery() == Some(Delivery::Resource)
            || self.member.role == Role::Destructor
    }

    /// A pure node runs again for each use of its result, and for each turn of a loop over it. So what changes or makes
    /// something cannot be pure, and lists and searches should not.
    fn is_pure(self) -> bool {
        let is_cheap = |it| matches!(it, Delivery::Value | Delivery::Growable | Delivery::Definition | Delivery::Text);
        self.member.delivery().is_some_and(is_cheap)
            && !self.parameters().any(|parameter| matches!(parameter.passing, Passing::Exclusive | Passing::InOut))
    }

    fn result(self) -> Result<String> {
        Ok(match self.output()? {
            None | Some((_, Delivery::Optional)) => "bool".into(),
            Some((pin, Delivery::List | Delivery::GrowableList | Delivery::Bytes)) => {
                format!("TArray<{}>", pin.unreal())
            }
            Some((pin, _)) => pin.unreal(),
        })
    }

    fn declarations(self) -> Result<Vec<Declaration>> {
        let plain = |type_name, name: &str| Declaration { name: name.into(), type_name, ..Declaration::default() };
        let mut all = Vec::new();
        if self.has_context() {
            all.push(plain("const UObject*".into(), "WorldContextObject"));
        }
        for parameter in self.parameters().filter(|parameter| !self.is_optional_world(parameter)) {
            all.push(self.declaration(parameter)?);
        }
        if let Some((pin, Delivery::Optional)) = self.output()? {
            all.push(plain(format!("{}&", pin.unreal()), "Found"));
        }
        if self.has_optional_world() {
            all.push(Declaration { default: Some("FDetentWorld()"), ..plain("FDetentWorld".into(), "World") });
        }
        Ok(all)
    }

    fn declaration(self, parameter: &Parameter) -> Result<Declaration> {
        let pin = self.pin(parameter)?;
        let (type_name, specifiers, is_reference) = match parameter.passing {
            Passing::Value | Passing::Shared | Passing::Exclusive => (pin.unreal(), pin.bitmask(), false),
            Passing::Text => ("const FString&".into(), None, false),
            Passing::Pointer | Passing::Definition => (format!("const {}&", pin.unreal()), None, true),
            Passing::Slice | Passing::GrowableSlice => (format!("const TArray<{}>&", pin.unreal()), None, true),
            Passing::InOut => (format!("{}&", pin.unreal()), Some("ref".into()), false),
        };
        let name = names::variable(&parameter.name, &parameter.parameter_type);
        Ok(Declaration { name, type_name, specifiers, default: None, is_reference })
    }

    fn docs(self) -> Vec<String> {
        let mut docs = self.member.docs.clone();
        let mut tags = Vec::new();
        if self.has_optional_world() {
            tags.push("@param World Leave it unwired for the runner's current world.");
        }
        tags.extend(match self.member.delivery() {
            None => Some("@return Whether it succeeded. If not, the log says why."),
            Some(Delivery::Optional) => Some("@return Whether anything was found."),
            Some(Delivery::Resource) => Some("@return It lasts until its Destroy node runs, or the level ends."),
            Some(_) => None,
        });
        docs.extend((!tags.is_empty()).then(|| tags.join("\n")));
        docs
    }

    fn meta(self, declarations: &[Declaration]) -> Vec<String> {
        let references: Vec<_> = declarations.iter().filter(|it| it.is_reference).map(|it| it.name.as_str()).collect();
        let optional =
            self.member.parameters.iter().filter(|it| it.has_default && it.parameter.name == "ignored_bodies");
        let mut advanced: Vec<_> = optional.map(|it| (SPELLING.parameter)(&it.parameter.name)).collect();
        advanced.extend(self.has_optional_world().then(|| "World".into()));
        let entries = [
            ("DisplayName", self.title()),
            ("CompactNodeTitle", self.compact_title().unwrap_or_default()),
            ("Keywords", self.keywords()),
            ("WorldContext", if self.has_context() { "WorldContextObject".into() } else { String::new() }),
            ("AutoCreateRefTerm", references.join(",")),
            ("AdvancedDisplay", advanced.join(",")),
        ];
        let entries = entries.iter().filter(|(_, value)| !value.is_empty());
        let entries = entries.map(|(key, value)| format!("{key} = \"{value}\""));
        entries.chain(self.is_autocast().then(|| "BlueprintAutocast".into())).collect()
    }

    fn is_autocast(self) -> bool {
        AUTOCASTS.contains(&self.member.function.as_str())
    }

    fn compact_title(self) -> Option<String> {
        let is_compact = self.class.is_maths && COMPACT.split(' ').any(|name| name == self.member.name);
        match self.member.operator {
            _ if self.is_autocast() => Some("->".into()),
            Some("<=>") => None,
            Some(symbol) => Some(symbol.into()),
            None => is_compact.then(|| self.member.name.to_uppercase()),
        }
    }

    /// What else finds the node in the editor's menu: its name in C, and Unreal's words for it.
    fn keywords(self) -> String {
        let words = match (self.member.operator, self.member.name.as_str()) {
            (_, "neg") => " - negate",
            (Some("+"), _) => " + plus",
            (Some("-"), _) => " - subtract minus",
            (Some("*"), _) => " * multiply times",
            (Some("/"), _) => " / divide",
            (Some("%"), _) => " % modulo remainder",
            (_, "parse" | "from_int" | "from_ints" | "from_ratio") => " make literal",
            (_, "remove") if self.class.kind == ClassKind::Handle => " destroy delete",
            (_, name) if name.starts_with("cast_") => " trace sweep",
            (_, name) if name.starts_with("apply_") => " add",
            _ => "",
        };
        format!("detent_{}{words}", self.member.function)
    }
}
