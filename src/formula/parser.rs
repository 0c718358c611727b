//! Turns tokens into syntax. The whole grammar, loosest first:
//!
//! ```text
//! formula    = either
//! either     = both {"or" both}
//! both       = negation {"and" negation}
//! negation   = "not" negation | comparison
//! comparison = range {("==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not" "in") range}
//! range      = sum {".." sum}
//! sum        = product {("+" | "-") product}
//! product    = signed {("*" | "/" | "mod") signed}
//! signed     = ("-" | "+") signed | power
//! power      = indexed ["^" signed]
//! indexed    = atom {"[" formula "]"}
//! atom       = number | label | "true" | "false" | name ["(" items ")"] | "(" formula ")" | "[" items "]"
//!            | "if" formula "then" formula "else" formula
//! items      = [formula {"," formula} [","]] | formula clause {clause}
//! clause     = "for" name "in" formula ["where" formula]
//! ```

use super::lexer::{self, Locate, Token};
use super::operator::{Arithmetic, Comparison};
use super::syntax::{Clause, Form, Name, Syntax};
use super::value::Value;
use crate::fault::{Fault, Result, Span};
use crate::limits;

pub fn parse(text: &str, locate: Locate) -> Result<Syntax> {
    let mut parser = Parser { tokens: lexer::tokens(text, locate)?, at: 0, nesting: 0 };
    let syntax = parser.formula().and_then(|syntax| parser.end().map(|()| syntax));
    syntax.map_err(|fault| parser.keyword_in_capitals().filter(|_| !fault.is_limit()).unwrap_or(fault))
}

pub fn too_deep(span: Span) -> Fault {
    Fault::limit(format!("this formula is nested more than {} deep, which is the limit", limits::FORMULA_DEPTH))
        .at(span)
        .cure("remove brackets, or use a table, cases or sum([...]) instead of a long chain")
}

struct Parser {
    tokens: Vec<(Token, Span)>,
    at: usize,
    nesting: usize,
}

type Rule = fn(&mut Parser) -> Result<Syntax>;
type Join = fn(Box<[Syntax; 2]>) -> Form;

impl Parser {
    fn peek(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn here(&self) -> Span {
        self.tokens[self.at].1
    }

    fn take(&mut self, fixed: &'static str) -> bool {
        let found = *self.peek() == Token::Fixed(fixed);
        self.at += usize::from(found);
        found
    }

    fn expected(&self, what: &str) -> Fault {
        let found = match self.peek() {
            Token::Number(number) => format!("the number {}", number.plain(0)),
            Token::Name(name) => format!("`{name}`"),
            Token::Label(label) => format!("'{label}'"),
            Token::Fixed(fixed) => format!("`{fixed}`"),
            Token::End => "the end of the formula".into(),
        };
        Fault::input(format!("expected {what}, but found {found}")).at(self.here())
    }

    /// Such a word is a valid name, so it is blamed only if the formula does not parse.
    fn keyword_in_capitals(&self) -> Option<Fault> {
        let words = self
            .tokens
            .iter()
            .filter_map(|(token, span)| if let Token::Name(name) = token { Some((name, *span)) } else { None });
        let words: Vec<_> =
            words.filter(|(name, _)| lexer::KEYWORDS.contains(&name.to_lowercase().as_str())).take(20).collect();
        let (first, span) = words.first()?;
        let fault = Fault::input(format!("`{first}` is not a keyword")).at(*span).cure("keywords are in small letters");
        Some(words.iter().fold(fault, |fault, (name, _)| fault.mend(*name, name.to_lowercase())))
    }

    fn end(&self) -> Result<()> {
        let cure = match self.peek() {
            Token::End => return Ok(()),
            Token::Fixed(",") => {
                "write a decimal with a point (0.5), a thousand without a comma (1000), a list in [brackets]"
            }
            Token::Fixed(")" | "]") => "remove this bracket, or add the one that opens it",
            _ => "put an operator such as * or `and` before it; a label with a space goes in quotes, like 'full house'",
        };
        Err(self.expected("the end of the formula").cure(cure))
    }

    fn need(&mut self, fixed: &'static str, cure: &str) -> Result<()> {
        if self.take(fixed) { Ok(()) } else { Err(self.expected(&format!("`{fixed}`")).cure(cure)) }
    }

    /// Closes a part that began at `start` and ends with the last token taken.
    fn finish(&self, form: Form, start: Span) -> Result<Syntax> {
        let syntax = Syntax::new(form, start.to(self.tokens[self.at - 1].1));
        if syntax.depth > limits::FORMULA_DEPTH { Err(too_deep(start)) } else { Ok(syntax) }
    }

    fn nested(&mut self, rule: Rule) -> Result<Syntax> {
        if self.nesting == limits::FORMULA_DEPTH {
            return Err(too_deep(self.here()));
        }
        self.nesting += 1;
        let syntax = rule(self);
        self.nesting -= 1;
        syntax
    }

    fn chain(&mut self, operand: Rule, operators: &[(&'static str, Join)]) -> Result<Syntax> {
        let start = self.here();
        let mut left = operand(self)?;
        while let Some((_, join)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            let right = operand(self)?;
            left = self.finish(join(Box::new([left, right])), start)?;
        }
        Ok(left)
    }

    fn formula(&mut self) -> Result<Syntax> {
        self.nested(|parser| parser.chain(Parser::both, &[("or", Form::Or)]))
    }

    fn both(&mut self) -> Result<Syntax> {
        self.chain(Parser::negation, &[("and", Form::And)])
    }

    fn negation(&mut self) -> Result<Syntax> {
        let start = self.here();
        if !self.take("not") {
            return self.comparison();
        }
        let inner = self.nested(Parser::negation)?;
        self.finish(Form::Not(Box::new(inner)), start)
    }

    fn comparison(&mut self) -> Result<Syntax> {
        let start = self.here();
        let first = self.range()?;
        let mut rest = Vec::new();
        while let Some(&(sign, comparison)) = Comparison::SIGNS.iter().find(|(sign, _)| self.take(sign)) {
            if sign == "not" {
                self.need("in", "write `a not in list`, or put `not` before the whole condition")?;
            }
            rest.push((comparison, self.range()?));
        }
        if rest.is_empty() { Ok(first) } else { self.finish(Form::Compare(Box::new(first), rest), start) }
    }

    fn range(&mut self) -> Result<Syntax> {
        self.chain(Parser::sum, &[("..", |pair| Form::Arithmetic(Arithmetic::Range, pair))])
    }

    fn sum(&mut self) -> Result<Syntax> {
        let add: Join = |pair| Form::Arithmetic(Arithmetic::Add, pair);
        self.chain(Parser::product, &[("+", add), ("-", |pair| Form::Arithmetic(Arithmetic::Subtract, pair))])
    }

    fn product(&mut self) -> Result<Syntax> {
        let operators: [(&str, Join); 3] = [
            ("*", |pair| Form::Arithmetic(Arithmetic::Multiply, pair)),
            ("/", |pair| Form::Arithmetic(Arithmetic::Divide, pair)),
            ("mod", |pair| Form::Arithmetic(Arithmetic::Modulo, pair)),
        ];
        self.chain(Parser::signed, &operators)
    }

    fn signed(&mut self) -> Result<Syntax> {
        let start = self.here();
        let signs = [("-", Arithmetic::Subtract), ("+", Arithmetic::Add)];
        let Some((_, operator)) = signs.into_iter().find(|(sign, _)| self.take(sign)) else { return self.power() };
        let pair = [Syntax::new(Form::Literal(Value::whole(0)), start), self.nested(Parser::signed)?];
        self.finish(Form::Arithmetic(operator, Box::new(pair)), start)
    }

    fn power(&mut self) -> Result<Syntax> {
        let start = self.here();
        let mut base = self.atom()?;
        while self.take("[") {
            let index = self.formula()?;
            self.need("]", "close the square bracket")?;
            base = self.finish(Form::Index(Box::new([base, index])), start)?;
        }
        if !self.take("^") {
            return Ok(base);
        }
        let exponent = self.nested(Parser::signed)?;
        self.finish(Form::Arithmetic(Arithmetic::Power, Box::new([base, exponent])), start)
    }

    fn atom(&mut self) -> Result<Syntax> {
        let (token, start) = self.tokens[self.at].clone();
        self.at += 1;
        let form = match token {
            Token::Number(number) => Form::Literal(Value::Number(number)),
            Token::Label(label) => Form::Label(label),
            Token::Fixed(word @ ("true" | "false")) => Form::Literal(Value::Truth(word == "true")),
            Token::Name(text) if self.take("(") => {
                let arguments = match self.items(")")? {
                    Form::List(arguments) => arguments,
                    each => vec![self.finish(each, start)?],
                };
                Form::Call(Name { text, span: start }, arguments)
            }
            Token::Name(text) => Form::Name(text),
            Token::Fixed("(") => {
                let inner = self.formula()?;
                self.need(")", "close the bracket")?;
                return Ok(inner);
            }
            Token::Fixed("[") => self.items("]")?,
            Token::Fixed("if") => {
                let cure = "write it as `if condition then a else b`";
                let when = self.formula()?;
                self.need("then", cure)?;
                let then = self.formula()?;
                self.need("else", cure)?;
                Form::Cases(vec![(Some(when), then), (None, self.formula()?)])
            }
            _ => {
                self.at -= 1;
                return Err(self.expected("a value").cure("write a number, a name or a list here"));
            }
        };
        self.finish(form, start)
    }

    fn items(&mut self, close: &'static str) -> Result<Form> {
        let cure = "put a comma between items, and close the bracket after the last";
        let mut items = Vec::new();
        while !self.take(close) {
            let item = self.formula()?;
            if items.is_empty() && *self.peek() == Token::Fixed("for") {
                let clauses = self.clauses()?;
                self.need(close, "write it as `[f for x in list where condition]`")?;
                return Ok(Form::Each(Box::new(item), clauses));
            }
            items.push(item);
            if !self.take(",") {
                self.need(close, cure)?;
                break;
            }
        }
        Ok(Form::List(items))
    }

    fn clauses(&mut self) -> Result<Vec<Clause>> {
        let cure = "write it as `for x in list`";
        let mut clauses = Vec::new();
        while self.take("for") {
            let Token::Name(text) = self.peek().clone() else { return Err(self.expected("a name").cure(cure)) };
            let name = Name { text, span: self.here() };
            self.at += 1;
            self.need("in", cure)?;
            let list = self.formula()?;
            let condition = if self.take("where") { Some(self.formula()?) } else { None };
            clauses.push(Clause { name, list, condition });
        }
        Ok(clauses)
    }
}
